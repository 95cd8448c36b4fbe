/**
 * The rules of every variant, on boards written in the API's symbols. tests/e2e/test_rules.py holds
 * them to the Python engine, move for move.
 */
import type { Action, Move } from "../../api/types";
import {
  type Cell,
  keyOf,
  neighbours,
  type Shape,
  sameCell,
  symbolAt,
  symbolFor,
} from "../../board/model";

type Board = readonly string[];

export type Neighbours = (cell: Cell) => readonly Cell[];

/** What lies under a board's hidden cells, as far as it is known. */
interface HiddenCells {
  neighbours: Neighbours;
  /** The symbol that opening a cell shows, or undefined if only the server knows. */
  contentOf(cell: Cell): string | undefined;
}

export const MARK_SYMBOLS: Partial<Record<Action, string>> = {
  flag: "F",
  question: "?",
  safe: "S",
  clear: ".",
};

export const canOpen = (symbol: string) => symbol !== "" && ".?S".includes(symbol);

/** Who touches whom: as a shape says, or else the eight around on a board of this size. */
export const neighboursOn =
  (board: Board, shape?: Shape | null): Neighbours =>
  (cell) =>
    neighbours(board, cell, shape);

/** The board after these moves, and the cells that they open whose content is not known. */
export function play(
  before: Board,
  moves: readonly Move[],
  { neighbours, contentOf }: HiddenCells,
) {
  const changed: string[][] = [];
  const opening = new Map<string, Cell>();
  const at = (cell: Cell) =>
    opening.has(keyOf(cell)) ? "" : ((changed[cell.row] ?? before[cell.row])?.[cell.col] ?? "");
  const show = ({ row, col }: Cell, symbol: string) => {
    changed[row] ??= [...(before[row] ?? "")];
    changed[row][col] = symbol;
  };
  const open = (cells: readonly Cell[]) => {
    const reached = [...cells];
    for (const cell of reached) {
      if (!canOpen(at(cell))) continue;
      const content = contentOf(cell);
      if (content) show(cell, content);
      else opening.set(keyOf(cell), cell);
      if (content === "0") reached.push(...neighbours(cell));
    }
  };

  for (const { action, row, col } of moves) {
    const cell = { row, col };
    const mark = MARK_SYMBOLS[action];
    if (mark) {
      if (at(cell) === "F" || canOpen(at(cell))) show(cell, mark);
    } else if (action === "reveal") {
      open([cell]);
    } else {
      const flags = neighbours(cell).filter((each) => at(each) === "F");
      if (at(cell) === symbolFor(flags.length)) open(neighbours(cell));
    }
  }
  const board: Board = before.map((text, row) => changed[row]?.join("") ?? text);
  return { board, opening: [...opening.values()] };
}

/** As far as the server's look-ahead tells. */
export const hiddenByLookAhead = (
  ahead: Board | null | undefined,
  neighbours: Neighbours,
): HiddenCells => ({
  neighbours,
  contentOf(cell) {
    const symbol = symbolAt(ahead ?? [], cell);
    return symbol && symbol !== "." ? symbol : undefined;
  },
});

/** For a board whose mines are known. */
export function hiddenByLayout(
  layout: Board,
  blanks: readonly Cell[],
  neighbours: Neighbours,
): HiddenCells {
  const isMine = (cell: Cell) => symbolAt(layout, cell) === "*";
  return {
    neighbours,
    contentOf(cell) {
      if (isMine(cell)) return "X";
      if (blanks.some((blank) => sameCell(blank, cell))) return "-";
      return symbolFor(neighbours(cell).filter(isMine).length);
    },
  };
}

/** How a game on known mines has ended, if it has. */
export function outcomeOf(board: Board, layout: Board, wins: { opening: boolean; flags: boolean }) {
  const [shown, mines] = [board.join(""), [...layout.join("")].map((symbol) => symbol === "*")];
  if (shown.includes("X")) return "lost";
  const isCleared = mines.every((isMine, at) => isMine || !".F?S".includes(shown.charAt(at)));
  const isFlagged = mines.every((isMine, at) => isMine === (shown[at] === "F"));
  return (wins.opening && isCleared) || (wins.flags && isFlagged) ? "won" : undefined;
}
