import { expect, test } from "vitest";
import type { Action, Move } from "../api/types";
import { actionFor, type Intent } from "./intents";
import { foresee, rebase } from "./moves";

const move = (action: Action, row: number, col: number): Move => ({ action, row, col });
const INTENTS: Intent[] = ["tap", "hold", "open", "mark", "chord"];

test("no gesture opens a flagged cell, in either mode", () => {
  for (const flagMode of [false, true]) {
    const situation = { symbol: "F", cycle: ["flag" as const], opensCells: true, flagMode };
    expect(INTENTS.map((intent) => actionFor(intent, situation))).not.toContain("reveal");
  }
});

test("marks show at once, and a chord counts the flags made before it", () => {
  const { board, opening } = foresee(["1.", ".?"], [move("flag", 0, 1), move("chord", 0, 0)]);
  expect(board).toEqual(["1F", ".?"]);
  expect(opening).toEqual([
    { row: 1, col: 0 },
    { row: 1, col: 1 },
  ]);
});

test("an unready chord is not shown as opening anything", () => {
  expect(foresee(["1.", ".."], [move("chord", 0, 0)]).opening).toEqual([]);
});

test("a chord is dropped if another tab has changed the flags that it trusted", () => {
  const chord = move("chord", 0, 0);
  expect(rebase([chord], ["1F.", "..."], ["1..", "F.."])).toEqual([]);
  expect(rebase([chord], ["1F.", "..."], ["1F.", "..F"])).toEqual([chord]);
});
