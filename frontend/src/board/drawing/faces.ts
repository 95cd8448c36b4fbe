import { t } from "../../lib/words";
import {
  type Cell,
  countFlags,
  isNumber,
  numberOf,
  type Position,
  sameCell,
  symbolAt,
} from "../model";

const SYMBOL_FACES: Record<string, string> = {
  ".": "hidden",
  F: "flag",
  "?": "unsure",
  S: "safe",
  X: "hit",
  "-": "blank",
  // Only a design's author sees this one.
  _: "unnumbered",
};

/** What a cell shows: a number's symbol, or a word such as "flag". */
export function faceAt({ board, start, layout }: Position, cell: Cell): string {
  const symbol = symbolAt(board, cell);
  if (layout && symbol !== "X") {
    const isMine = symbolAt(layout, cell) === "*";
    if (symbol === "F") return isMine ? "flag" : "wrong";
    if (isMine) return "mine";
  }
  if (symbol === "." && sameCell(cell, start)) return "start";
  return SYMBOL_FACES[symbol] ?? symbol;
}

export const faceName = (face: string) =>
  isNumber(face) ? String(numberOf(face)) : t(`board-face-${face}`);

export type Count = "open" | "met" | "finished" | "impossible";

/** How a number or a line total stands against the cells that it counts. */
export function countState(mines: number, symbols: string): Count {
  const left = mines - countFlags(symbols);
  const undecided = symbols.match(/[.?X]/g)?.length ?? 0;
  if (left < 0 || left > undecided) return "impossible";
  if (left > 0) return "open";
  return undecided ? "met" : "finished";
}
