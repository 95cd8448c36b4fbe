import { expect, test } from "vitest";
import { addMonths, asDay, mondayOf, weeksOf } from "./days";

test("only a real day is a day", () => {
  expect(asDay("2028-02-29")).toBe("2028-02-29");
  for (const text of ["2027-02-29", "2027-1-5", "today", "", null]) {
    expect(asDay(text)).toBeUndefined();
  }
});

test("weeks and months cross the new year", () => {
  expect(mondayOf("2027-01-03")).toBe("2026-12-28");
  expect(addMonths("2026-12", 1)).toBe("2027-01");
});

test("a calendar has each day of its month once, under its weekday", () => {
  const weeks = weeksOf("2026-11");
  expect(weeks[0]).toEqual([null, null, null, null, null, null, "2026-11-01"]);
  expect(weeks.flat().filter(Boolean)).toHaveLength(30);
  expect(weeksOf("2027-02")).toHaveLength(4);
});
