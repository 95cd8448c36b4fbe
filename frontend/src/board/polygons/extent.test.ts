import { expect, test } from "vitest";
import { findCells } from "../model";
import { describeNeighbours } from "./extent";

/** Three by three squares with gaps, in which cells this far apart are neighbours. */
function squares(...distances: number[]) {
  const places = findCells(["...", "...", "..."], ".");
  const cells = places.map(({ row, col }) => ({
    row,
    col,
    outline: [
      [col, row],
      [col + 0.96, row],
      [col + 0.96, row + 0.96],
      [col, row + 0.96],
    ],
    neighbours: places.filter((other) =>
      distances.includes((other.row - row) ** 2 + (other.col - col) ** 2),
    ),
  }));
  return { cells, groups: [] };
}

test.each([
  [[1], "A number counts up to 4 cells, across edges only."],
  [[1, 2], "A number counts up to 8 cells, across corners too."],
  [[2], "Point at a number to see the cells that it counts."],
  [[1, 4], "Point at a number to see the cells that it counts."],
  [[], "Point at a number to see the cells that it counts."],
])("neighbours at the squared distances %j are described truly", (distances, words) => {
  expect(describeNeighbours(squares(...distances))).toBe(words);
});

test("where the outlines do not tell, the level's own word on corners is passed on", () => {
  expect(describeNeighbours({ ...squares(1, 4), corner_flag: true })).toMatch(/across corners/);
});
