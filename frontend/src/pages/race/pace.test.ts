import { expect, test } from "vitest";
import type { Schemas } from "../../api/types";
import { paceOf, progressOf } from "./pace";

const opening = (at_ms: number, ...cols: number[]) => ({
  at_ms,
  changes: cols.map((col) => ({ row: 1, col, symbol: "1" })),
});

test("a replay's progress follows its moves as they were made", () => {
  const replay = {
    game: { cols: 3, mines: 1 },
    first_board: ["#..", "..."],
    moves: [opening(0, 0), opening(2000, 1, 2)],
  } as Schemas["Replay"];
  const pace = paceOf(replay, true);
  expect([0, 1999, 2000, 9000].map(pace)).toEqual([0.25, 0.25, 0.75, 0.75]);
});

test("where no cell opens, flags count, but never as a win", () => {
  expect(progressOf([..."F.1S"], 4, false)).toBe(0.25);
  expect(progressOf([..."FFFFF"], 4, false)).toBe(0.75);
});
