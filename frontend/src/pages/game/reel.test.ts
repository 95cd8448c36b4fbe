import { expect, test } from "vitest";
import { Reel, type Replay } from "./reel";

/** Move n opens the nth cell of a one-row board. */
function reelOf(times: number[], elapsed_ms = times.at(-1)) {
  const moves = times.map((at_ms, col) => ({ at_ms, changes: [{ row: 0, col, symbol: "1" }] }));
  return new Reel({ game: { elapsed_ms }, first_board: ["...."], moves } as Replay);
}

test("moves at a human pace keep their waits", () => {
  const reel = reelOf([0, 500, 2000]);
  expect(reel.spotOf(3) - reel.spotOf(2)).toBe(1500);
  expect(reel.countAt(reel.spotOf(2) - 1)).toBe(1);
  expect(reel.clockAt(reel.spotOf(2) + 100)).toBeCloseTo(600);
});

test("each move of one instant can be reached", () => {
  const reel = reelOf([0, 0, 0]);
  expect([0, 1, 2, 3].map((count) => reel.countAt(reel.spotOf(count)))).toEqual([0, 1, 2, 3]);
});

test("a night's pause passes in seconds, and the clock still counts it", () => {
  const night = 8 * 3_600_000;
  const reel = reelOf([0, night, night + 1000]);
  expect(reel.length).toBeLessThan(12_000);
  expect(reel.clockAt(reel.spotOf(2))).toBe(night);
});

test("the clock ends on the server's time, and seeking stops at both ends", () => {
  const reel = reelOf([0, 500], 640);
  expect(reel.clockAt(reel.spotOf(Number.POSITIVE_INFINITY))).toBe(640);
  expect(reel.spotOf(-1)).toBe(0);
});

test("a board is the first one with the changes so far", () => {
  const reel = reelOf([0, 1, 2]);
  expect([3, 1, 0].map((count) => reel.boardAfter(count))).toEqual([["111."], ["1..."], ["...."]]);
});
