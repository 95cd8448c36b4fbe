import { expect, test } from "vitest";
import { keyOf } from "../../board/model";
import { firstSteps, obviousCells } from "./obvious";

const advice = (...args: Parameters<typeof firstSteps>) =>
  new Set(firstSteps(...args).flatMap((s) => s.cells.map((c) => `${s.action} ${c.row},${c.col}`)));

test("a corner's mine is flagged first, and only then is its neighbour opened", () => {
  expect(advice({ board: ["011.", "01..", "011."] })).toEqual(new Set(["flag 1,2"]));
  expect(advice({ board: ["011.", "01F.", "011."] })).toContain("reveal 0,3");
});

test("a flag that nothing proves is not built on", () => {
  expect(advice({ board: ["1F", ".."] })).toEqual(new Set());
});

test("a line with no mines is safe", () => {
  expect(advice({ board: ["1.", ".."], rowTotals: [0, 1] })).toEqual(new Set(["reveal 0,1"]));
});

function obvious(board: string[], mines: number) {
  const cells = obviousCells({ board }, mines);
  return cells && [cells.safe.map(keyOf), cells.mines.map(keyOf)];
}

test.each([
  ["a full number", ["1.."], 2, [[], ["0,1", "0,2"]]],
  ["a number that the player's flag meets", ["F1..."], 2, [["0,2"], []]],
  ["the mine total", ["F.."], 1, [["0,1", "0,2"], []]],
  ["a safe mark", ["S1..."], 2, [[], ["0,2"]]],
  ["nothing from 1-2-1, which takes two clues", ["121", "..."], 2, [[], []]],
  ["no answer beside too many flags", ["F1F.0"], 2, undefined],
  ["no answer where two clues disagree", ["F1.1"], 2, undefined],
])("the obvious is %s", (_, board, mines, cells) => {
  expect(obvious(board, mines)).toEqual(cells);
});
