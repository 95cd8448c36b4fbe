import type { Highlights, Side } from "../board/api";
import { type Cell, isOpen, numberOf, type Position, symbolAt } from "../board/model";
import { plural } from "../lib/format";

/** A screen reader would take too long over more. The cells themselves say how they are lit. */
const MOST_LISTED = 12;

export const SIDES: [string, string] = ["First side", "Second side"];

/** A cell's place as it is drawn. */
export const placeOf = ({ row, col }: Cell, turned: boolean) =>
  turned ? `row ${col + 1}, column ${row + 1}` : `row ${row + 1}, column ${col + 1}`;

function sentence(label: string, items: string[]) {
  const more = items.length - MOST_LISTED;
  const listed = items.slice(0, MOST_LISTED).concat(more > 0 ? `and ${more} more` : []);
  return items.length ? `${label}: ${listed.join("; ")}.` : "";
}

/** All that is lit, for a player who cannot see it. */
export function describeLights(
  lit: Highlights,
  { board, shape }: Position,
  turned: boolean,
  [first, second] = SIDES,
) {
  const places = (cells: readonly Cell[] = []) => cells.map((cell) => placeOf(cell, turned));
  const groupName = (index: number) => {
    const group = shape?.groups[index];
    return group?.kind === "colour" ? `the ${group.name} group` : `the line ${group?.name}`;
  };
  const [row, column] = turned ? ["column", "row"] : ["row", "column"];
  const cluesOf = ({ clues = [], rows = [], cols = [], groups = [] }: Side) => [
    ...clues.map((cell) => `the ${numberOf(symbolAt(board, cell))} at ${placeOf(cell, turned)}`),
    ...rows.map((line) => `the total for ${row} ${line + 1}`),
    ...cols.map((line) => `the total for ${column} ${line + 1}`),
    ...groups.map(groupName),
  ];
  const letters = (lit.tags ?? []).map(
    ({ text, cell, group = 0 }) => `${text} is ${cell ? placeOf(cell, turned) : groupName(group)}`,
  );
  return [
    sentence(lit.second ? first : "Lit", cluesOf(lit)),
    sentence(second, cluesOf(lit.second ?? {})),
    sentence("Letters", letters),
    sentence("Safe", places(lit.safe)),
    sentence("Mines", places(lit.mines)),
    sentence("Singled out", places(lit.faults)),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The cells that have opened since `before`, and their numbers, for a player who cannot see. */
export function describeOpened(
  before: readonly string[],
  board: readonly string[],
  turned: boolean,
) {
  const opened = board.flatMap((text, row) =>
    [...(text === before[row] ? "" : text)].flatMap((symbol, col) =>
      isOpen(symbol) && !isOpen(symbolAt(before, { row, col })) ? { row, col, symbol } : [],
    ),
  );
  const numbers = opened
    .filter(({ symbol }) => numberOf(symbol) > 0)
    .map((cell) => `${numberOf(cell.symbol)} at ${placeOf(cell, turned)}`);
  const count = `Opened ${plural(opened.length, "cell")}.`;
  return opened.length ? `${count} ${sentence("Numbers", numbers)}`.trim() : "";
}
