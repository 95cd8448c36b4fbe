import type { Schemas } from "../api/types";
import type { Highlights } from "./BoardView";

type Reason = Schemas["Reason"];

/** Lights up the constraints that a step rests on. */
export function reasonHighlights(reasons: readonly Reason[]): Highlights {
  const lines = (kind: Reason["kind"]) =>
    reasons.flatMap((reason) => (reason.kind === kind ? (reason.line ?? []) : []));
  return {
    clues: reasons.flatMap((reason) => reason.cell ?? []),
    rows: lines("row"),
    cols: lines("column"),
    // The mine total counts every cell, and lighting them all would show nothing.
    area: reasons.flatMap((reason) => (reason.kind === "total" ? [] : reason.cells)),
  };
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
