import type { Schemas } from "../api/types";
import type { Highlights, Side, Tag } from "./api";
import type { Cell } from "./geometry";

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

/** What to scroll to, the most important first: cells, and then a shaped board's totals. */
export function litPlaces(lit: Highlights): [Cell[], number[]] {
  const { faults, safe, mines, clues, area, groups = [], second = {} } = lit;
  const cells = [faults, clues, second.clues, mines, safe, area, second.area];
  return [cells.flatMap((each) => each ?? []), [...groups, ...(second.groups ?? [])]];
}

const TURNED: Record<string, string> = {
  row: "column",
  Row: "Column",
  column: "row",
  Column: "Row",
};

/** The coach's words as they apply on screen, where an upright board's rows are columns. */
export function orient(text: string, upright: boolean) {
  if (!upright) return text;
  return text
    .replace(/\b([Rr]ow|[Cc]olumn)(?=s?\b)/g, (word) => TURNED[word] ?? word)
    .replace(/\bcolumn (\d+), row (\d+)/g, "row $2, column $1");
}
