import type { Hint, Schemas } from "../api/types";
import { t } from "../lib/words";
import type { Highlights, Side, Tag } from "./api";
import { type Cell, isOpen, symbolAt } from "./model";

type Reason = Schemas["Reason"];

export function sideOf(reasons: readonly Reason[]): Side {
  const lines = (kind: Reason["kind"]) =>
    reasons.flatMap((reason) => (reason.kind === kind ? (reason.line ?? []) : []));
  return {
    clues: reasons.flatMap((reason) => reason.cell ?? []),
    rows: lines("row"),
    cols: lines("column"),
    groups: reasons.flatMap((reason) => reason.group ?? []),
    // The mine total counts every cell, and lighting them all would show nothing.
    area: reasons.flatMap((reason) => (reason.kind === "total" ? [] : reason.cells)),
  };
}

/** Lights up the constraints that a step rests on, each side in its own way. */
export function reasonHighlights(reasons: readonly Reason[]): Highlights {
  const second = reasons.filter(({ side, kind }) => side === "second" && kind !== "total");
  return {
    ...sideOf(reasons.filter((reason) => !second.includes(reason))),
    second: second.length ? sideOf(second) : undefined,
    labelled: true,
  };
}

export const tagsOf = ({ tags }: { tags: Schemas["Tag"][] }): Tag[] =>
  tags.map(({ text, cell, group }) => ({
    text,
    cell: cell ?? undefined,
    group: group ?? undefined,
  }));

/** One link of a hint's argument. Each is a whole picture. */
export function stepHighlights(hint: Hint, index: number): Highlights {
  const step = hint.steps[index];
  if (!step) return {};
  const { reasons, cells, safe, mines, supposed_safe, supposed_mines, broken } = step;
  const supposed = { safe: supposed_safe, mines: supposed_mines, broken };
  return {
    ...reasonHighlights(reasons),
    subject: cells,
    safe,
    mines,
    supposed,
    tags: tagsOf(hint),
  };
}

/** What to scroll to, the most important first: cells, and then a shaped board's totals. */
export function litTargets(lit: Highlights): [Cell[], number[]] {
  const { faults, safe, mines, clues, area, groups = [], second = {} } = lit;
  const cells = [faults, clues, second.clues, lit.subject, mines, safe, area, second.area];
  return [cells.flatMap((each) => each ?? []), [...groups, ...(second.groups ?? [])]];
}

/** Some cells and totals. */
export interface Targets extends Pick<Side, "rows" | "cols" | "groups"> {
  cells?: readonly Cell[];
}

/** A way to be lit: its class, and what screen readers say of it. */
export interface Light extends Targets {
  name: string;
  words?: string;
}

export const litClues = ({ clues = [], second }: Highlights) => [
  ...clues,
  ...(second?.clues ?? []),
];

export function lightsOf(highlights: Highlights, board: readonly string[]): Light[] {
  const { second = {}, safe, mines, faults, pointer, subject, supposed } = highlights;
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
  return [
    { name: "lit-clue", words: t(hasTwoSides ? "board-first-clue" : "board-lit-clue"), ...one },
    { name: "lit-clue", ...other },
    { name: "lit-second", words: t("board-second-clue"), ...other },
    {
      name: "lit-area",
      words: t(hasTwoSides ? "board-first-area" : "board-lit-area"),
      cells: covered(highlights.area),
    },
    {
      name: "lit-area-second",
      words: t("board-second-area"),
      cells: covered(second.area),
    },
    { name: "lit-subject", words: t("board-subject"), cells: covered(subject) },
    { name: "supposed-safe", words: t("board-supposed-safe"), cells: covered(supposed?.safe) },
    { name: "supposed-mine", words: t("board-supposed-mine"), cells: supposed?.mines },
    { name: "lit-broken", words: t("board-broken"), ...(supposed?.broken && one) },
    { name: "lit-safe", words: t("board-proved-safe"), cells: covered(safe) },
    { name: "lit-mine", words: t("board-proved-mine"), cells: mines },
    { name: "locked", words: "locked", cells: highlights.locked },
    { name: "lit-fault", words: t("board-fault"), cells: faults },
    { name: "lit-pointer", words: t("board-pointer"), cells: pointer ? [pointer] : [] },
  ];
}
