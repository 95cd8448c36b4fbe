import { expect, test } from "vitest";
import {
  boardOf,
  cellsWith,
  type Draft,
  draftOf,
  paint,
  type Sheet,
  toggleLine,
  toggleMark,
} from "./draft";

const at = (col: number) => ({ row: 0, col });
const strip = [0, 1, 2, 3];
const sheet: Sheet = {
  tiling: "squares",
  size: "small",
  down: 0,
  right: 0,
  cells: strip.map((col) => ({
    ...at(col),
    outline: [
      [col, 0],
      [col + 1, 0],
      [col + 1, 1],
      [col, 1],
    ],
    neighbours: strip.filter((other) => Math.abs(other - col) === 1).map(at),
  })),
  lines: [{ direction: "row", degrees: 0, cells: strip.map(at) }],
};
const empty: Draft = { sheet, cells: {}, lines: [] };
const drawn = paint(paint(empty, at(1), "red"), at(2), "plain");

test("a board has the painted cells alone, and a total beside each chosen line", () => {
  const { shape, layout } = boardOf(toggleLine(toggleMark(drawn, at(1), "mine"), at(2), "row"));
  expect(layout).toEqual(["#*."]);
  expect(shape.cells.map((cell) => cell.neighbours)).toEqual([[at(2)], [at(1)]]);
  expect(shape.groups.map(({ name, mines }) => [name, mines])).toEqual([
    ["row 1", 1],
    ["red", 1],
  ]);
  expect(shape.groups[0]?.label_at?.[0]).toBeCloseTo(0.62);
});

test("a mine is never open or blank", () => {
  const open = toggleMark(toggleMark(drawn, at(1), "open"), at(1), "blank");
  const mined = toggleMark(open, at(1), "mine");
  expect([cellsWith(mined, "open"), cellsWith(mined, "blank")]).toEqual([[], []]);
  expect(cellsWith(toggleMark(mined, at(1), "open"), "mine")).toEqual([]);
});

test("a line that is none of the sheet's survives being opened and saved", () => {
  const board = boardOf(drawn);
  const bent = { kind: "line", name: "line 1", cells: [at(2)], mines: 0, label_at: [9, 9] };
  board.shape.groups.unshift(bent);
  expect(boardOf(draftOf(board, [], sheet))).toEqual(board);
});
