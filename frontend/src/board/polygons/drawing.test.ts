import { expect, test } from "vitest";
import { Bands } from "./bands";
import { pointOf } from "./extent";
import { courseOf, firstInView } from "./labels";
import { middleOf } from "./outline";

test.each([1, 0.9, 0.8])("Down keeps to a column of flat-topped hexagons of size %d", (size) => {
  const hexagon = (row: number, col: number) => ({
    row,
    col,
    neighbours: [],
    outline: [0, 1, 2, 3, 4, 5].map((corner) => [
      col * 1.5 + size * Math.cos((corner * Math.PI) / 3),
      (row + (col % 2) / 2) * Math.sqrt(3) + size * Math.sin((corner * Math.PI) / 3),
    ]),
  });
  const bands = new Bands([0, 1, 2].flatMap((row) => [0, 1, 2].map((col) => hexagon(row, col))));
  for (const col of [0, 1, 2]) {
    expect(bands.step({ row: 0, col }, { down: 1, across: 0 })).toEqual({ row: 1, col });
  }
  expect(bands.step({ row: 1, col: 0 }, { down: 0, across: 1 })).toEqual({ row: 1, col: 1 });
});

test("a cup's middle is in its base, and not in what it holds", () => {
  const cup = [
    [0, 0],
    [20, 0],
    [20, 60],
    [80, 60],
    [80, 0],
    [100, 0],
    [100, 100],
    [0, 100],
  ];
  const { centre, clearance } = middleOf(cup.map(pointOf));
  expect(centre.y).toBeGreaterThan(70);
  expect(clearance).toBeGreaterThanOrEqual(19.5);
});

test("a total follows its line as far as the edge of the view, and no further", () => {
  const row = courseOf(
    { x: 10, y: 50 },
    [150, 50, 100].map((x) => ({ x, y: 50 })),
  );
  const view = { left: 0, right: 200, top: 0, bottom: 200 };
  expect(firstInView(row, view)).toEqual({ x: 10, y: 50 });
  expect(firstInView(row, { ...view, left: 70 })).toEqual({ x: 70, y: 50 });
  expect(firstInView(row, { ...view, top: 70 })).toBeUndefined();
});
