import { expect, test } from "vitest";
import { firstSteps } from "./firstSteps";

const NO_TOTALS = { row_totals: null, col_totals: null };
const advice = (...args: Parameters<typeof firstSteps>) =>
  new Set(firstSteps(...args).flatMap((s) => s.cells.map((c) => `${s.action} ${c.row},${c.col}`)));

test("a corner's mine is flagged first, and only then is its neighbour opened", () => {
  expect(advice(["011.", "01..", "011."], NO_TOTALS)).toEqual(new Set(["flag 1,2"]));
  expect(advice(["011.", "01F.", "011."], NO_TOTALS)).toContain("reveal 0,3");
});

test("a flag that nothing proves is not built on", () => {
  expect(advice(["1F", ".."], NO_TOTALS)).toEqual(new Set());
});

test("a line with no mines is safe", () => {
  const totals = { row_totals: [0, 1], col_totals: null };
  expect(advice(["1.", ".."], totals)).toEqual(new Set(["reveal 0,1"]));
});
