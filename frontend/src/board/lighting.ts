import type { Highlights, Side } from "./api";
import { type Cell, isOpen, symbolAt } from "./geometry";

/** Some cells and totals. */
export interface Places extends Pick<Side, "rows" | "cols" | "groups"> {
  cells?: readonly Cell[];
}

/** A way to be lit: its class, and what screen readers say of it. */
export interface Light extends Places {
  name: string;
  words?: string;
}

export const litClues = ({ clues = [], second }: Highlights) => [
  ...clues,
  ...(second?.clues ?? []),
];

export function lightsOf(highlights: Highlights, board: readonly string[]): Light[] {
  const { second = {}, safe, mines, faults, pointer } = highlights;
  const covered = (cells: readonly Cell[] = []) =>
    cells.filter((cell) => !isOpen(symbolAt(board, cell)));
  const cluesOf = ({ clues = [], rows = [], cols = [], groups = [] }: Side) => ({
    cells: clues,
    rows,
    cols,
    groups,
  });
  const [one, other] = [cluesOf(highlights), cluesOf(second)];
  const hasTwoSides = Object.values(other).some((each) => each.length);
  const first = hasTwoSides ? "first side" : "lit";
  return [
    { name: "lit-clue", words: `${first} clue`, ...one },
    { name: "lit-clue", ...other },
    { name: "lit-second", words: "second side clue", ...other },
    { name: "lit-area", words: `counted by a ${first} clue`, cells: covered(highlights.area) },
    {
      name: "lit-area-second",
      words: "counted by a second side clue",
      cells: covered(second.area),
    },
    { name: "lit-safe", words: "proved safe", cells: covered(safe) },
    { name: "lit-mine", words: "proved a mine", cells: mines },
    { name: "lit-fault", words: "in question", cells: faults },
    { name: "lit-pointer", words: "the move", cells: pointer ? [pointer] : [] },
  ];
}
