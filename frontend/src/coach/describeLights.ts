import type { Highlights, Side } from "../board/api";
import { type Cell, numberOf, type Position, symbolAt } from "../board/model";
import { groupName, placeOf } from "../board/names";
import { t } from "../lib/words";

import { sentence } from "./words";

export const sideNames = (): [string, string] => [t("board-first-side"), t("board-second-side")];

/** All that is lit, for a player who cannot see it. */
export function describeLights(
  lit: Highlights,
  { board, shape }: Position,
  turned: boolean,
  [first, second] = sideNames(),
) {
  const places = (cells: readonly Cell[] = []) => cells.map((cell) => placeOf(cell, turned));
  const totalOf = (index: number) => {
    const group = shape?.groups[index];
    const name = group ? groupName(group.name) : "";
    return t(group?.kind === "colour" ? "board-the-colour" : "board-the-line", { name });
  };
  const lineTotal = (isRow: boolean) => (line: number) =>
    t(isRow === turned ? "board-column-total" : "board-row-total", { number: line + 1 });
  const cluesOf = ({ clues = [], rows = [], cols = [], groups = [] }: Side) => [
    ...clues.map((cell) =>
      t("board-the-number", {
        number: numberOf(symbolAt(board, cell)),
        place: placeOf(cell, turned),
      }),
    ),
    ...rows.map(lineTotal(true)),
    ...cols.map(lineTotal(false)),
    ...groups.map(totalOf),
  ];
  const letters = (lit.tags ?? []).map(({ text, cell, group = 0 }) =>
    t("board-letter", { letter: text, what: cell ? placeOf(cell, turned) : totalOf(group) }),
  );
  return [
    sentence(lit.second ? first : t("board-list-lit"), cluesOf(lit)),
    sentence(second, cluesOf(lit.second ?? {})),
    sentence(t("board-list-letters"), letters),
    sentence(t("board-list-safe"), places(lit.safe)),
    sentence(t("board-list-mines"), places(lit.mines)),
    sentence(t("board-list-faults"), places(lit.faults)),
  ]
    .filter(Boolean)
    .join(" ");
}
