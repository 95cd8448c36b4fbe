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
