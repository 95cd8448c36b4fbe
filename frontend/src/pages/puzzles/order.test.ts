import { expect, test } from "vitest";
import { chaptersOf, nextBoard } from "./order";

const nextIn = (marks: string) =>
  nextBoard([...marks].map((mark, index) => ({ index, won: mark === "w" })))?.index;

test("the next board follows the furthest win, and then goes back to those skipped", () => {
  expect(["...", "w..", "w.w.", "w.w", "www", ""].map(nextIn)).toEqual([
    0,
    1,
    3,
    1,
    undefined,
    undefined,
  ]);
});

test("chapters keep the boards' order and numbers", () => {
  const chapters = chaptersOf([..."aaba"].map((chapter) => ({ chapter })));
  expect(chapters.map(({ title, first, boards }) => [title, first, boards.length])).toEqual([
    ["a", 1, 2],
    ["b", 3, 1],
    ["a", 4, 1],
  ]);
});
