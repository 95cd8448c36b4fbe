import { expect, test } from "vitest";
import type { Replay } from "../game/reel";
import { decisionOf } from "./decision";

/** On one row of four safe cells and a mine, it opens the next cell at each of these times. */
const game = (status: string, times: number[], endMs = times.at(-1)) =>
  ({
    game: { status, elapsed_ms: endMs, cols: 5, mines: 1 },
    first_board: ["....."],
    moves: times.map((at_ms, col) => ({ at_ms, changes: [{ row: 0, col, symbol: "1" }] })),
  }) as Replay;

const won = game("won", [1, 5, 6, 9]);

test.each([
  ["the last change of lead", won, game("won", [2, 3, 10, 11]), 6, "lead"],
  ["the finish, if it was level until then", won, game("won", [1, 5, 6, 10]), 9, "lead"],
  ["a mine", won, game("lost", [2, 3], 4), 4, "mine"],
  ["not a mine that came after the win", won, game("lost", [2, 3], 12), 6, "lead"],
  ["giving up", game("lost", [1], 20), game("abandoned", [2, 3], 7), 7, "stop"],
  ["passing a rival who had failed", game("lost", [1, 8], 9), game("lost", [1], 2), 8, "lead"],
])("a race is decided by %s", (_, winner, loser, atMs, by) => {
  expect(decisionOf(winner, loser, true)).toEqual({ atMs, by });
});
