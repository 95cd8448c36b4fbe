import { expect, test } from "vitest";
import type { Action, Move } from "../../api/types";
import { actionFor, foresee, type Intent, rebase, withLateChords } from "./moves";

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

test("the look-ahead shows only what has been opened, floods included", () => {
  const [board, ahead] = [
    ["1...", "1..."],
    ["..00", ".110"],
  ];
  expect(foresee(board, [move("flag", 0, 1)], ahead).board).toEqual(["1F..", "1..."]);
  expect(foresee(board, [move("reveal", 1, 1)], ahead).board).toEqual(["1...", "11.."]);
  const flood = foresee(board, [move("flag", 1, 3), move("reveal", 0, 3)], ahead);
  expect(flood).toEqual({ board: ["1.00", "111F"], opening: [{ row: 0, col: 1 }] });
});

test("a chord on a number that only the look-ahead has shown still checks its flags", () => {
  const moves = [move("reveal", 0, 0), move("chord", 0, 0)];
  expect(rebase(moves, [".F.", "..."], ["1..", "F.."])).toEqual([]);
});

test("a click meant as a chord becomes one only if the late flood had opened its cell", () => {
  const click = (col: number) => ({ ...move("reveal", 0, col), orChord: true as const });
  const moves = [move("flag", 1, 2), click(1), move("reveal", 1, 1), click(3)];
  const meant = withLateChords(moves, { board: ["01..", "01.."], ahead: null });
  expect(meant.map(({ action }) => action)).toEqual(["flag", "chord", "reveal", "reveal"]);
});

test("an open blank takes no move, and a zero is chorded only if it has not flooded", () => {
  const situation = { cycle: ["flag" as const], opensCells: true, flagMode: false };
  const onBlank = INTENTS.map((intent) => actionFor(intent, { ...situation, symbol: "-" }));
  expect(new Set(onBlank)).toEqual(new Set([null]));
  expect(actionFor("tap", { ...situation, symbol: "0" })).toBeNull();
  expect(actionFor("tap", { ...situation, symbol: "0", touchesHidden: true })).toBe("chord");
});
