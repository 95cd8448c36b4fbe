import { expect, test } from "vitest";
import { type Point, seriesOf, ticksFor } from "./series";

test("the best so far falls for times and rises for 3BV/s", () => {
  const points = [30, 40, 20].map(
    (value) => ({ best_time_ms: value, best_bbbv_per_s: value }) as Point,
  );
  expect(seriesOf(points, "time").map(({ best }) => best)).toEqual([30, 30, 20]);
  expect(seriesOf(points, "bbbv_per_s").map(({ best }) => best)).toEqual([30, 40, 40]);
});

test("ticks are round, and enclose the values", () => {
  expect(ticksFor([70_000, 170_000], "time")).toEqual([60_000, 90_000, 120_000, 150_000, 180_000]);
  expect(ticksFor([0.7, 2.1], "bbbv_per_s")).toEqual([0.5, 1, 1.5, 2, 2.5]);
});

test("equal values still get a scale, and a game of days only a few ticks", () => {
  expect(ticksFor([5000, 5000], "time")).toEqual([5000, 6000]);
  expect(ticksFor([5000, 3 * 86_400_000], "time").length).toBeLessThanOrEqual(6);
});
