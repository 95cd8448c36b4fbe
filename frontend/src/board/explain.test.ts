import { expect, test } from "vitest";
import { orient } from "./explain";

test("on an upright board the coach's rows are columns", () => {
  const text = "Row 3 and both columns narrow down the 2 at row 4, column 19.";
  expect(orient(text, false)).toBe(text);
  expect(orient(text, true)).toBe("Column 3 and both rows narrow down the 2 at row 19, column 4.");
});
