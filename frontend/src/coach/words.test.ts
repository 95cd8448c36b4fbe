import { expect, test } from "vitest";
import { reasonHighlights } from "../board/highlights";
import { describeLights } from "./describeLights";
import { describeOpened } from "./words";

const none = { cell: null, line: null, group: null, cells: [], mines: 1 };
const lit = {
  ...reasonHighlights([
    { ...none, kind: "number", side: "first", cell: { row: 0, col: 2 } },
    { ...none, kind: "row", side: "second", line: 1 },
  ]),
  safe: [{ row: 1, col: 0 }],
};
const position = { board: ["..2", "..."] };

test("each side and each answer is placed as the board is drawn", () => {
  expect(describeLights(lit, position, false)).toBe(
    "First side: the 2 at row 1, column 3. Second side: the total for row 2. Safe: row 2, column 1.",
  );
  expect(describeLights(lit, position, true)).toBe(
    "First side: the 2 at row 3, column 1. Second side: the total for column 2. Safe: row 1, column 2.",
  );
});

test("the mine counter is not on the board, so it makes no second side there", () => {
  expect(reasonHighlights([{ ...none, kind: "total", side: "second" }]).second).toBeUndefined();
});

test("a flood is counted, and its numbers are named where they are drawn", () => {
  const [before, after] = [
    ["1..", "..."],
    ["100", "F2-"],
  ];
  expect(describeOpened(before, after, false)).toBe(
    "Opened 4 cells. Numbers: 2 at row 2, column 2.",
  );
  expect(describeOpened(["..."], [".3."], true)).toContain("3 at row 2, column 1");
  expect(describeOpened(before, ["1F.", "..."], false)).toBe("");
});
