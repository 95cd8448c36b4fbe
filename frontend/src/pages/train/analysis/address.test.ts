import { expect, test } from "vitest";
import { analysisLink, setupOf } from "./address";

const setup = { board: ["#1-", "F?."], mines: 2, rowTotals: [0, 2], colTotals: [1, 1, 0] };
const fragment = new URL(analysisLink(setup), "http://localhost").hash;

test("a position comes back from its address", () => {
  expect(setupOf(fragment)).toEqual(setup);
});

test("an address that was cut short holds no position", () => {
  expect(setupOf(fragment.slice(0, 14))).toBeUndefined();
  expect(setupOf(fragment.slice(0, -2))).toBeUndefined();
});
