import { expect, test } from "vitest";
import type { Variant } from "../../api/types";
import type { Query } from "../../lib/links";
import { readChoice, requestFor } from "./choice";

const VARIANTS = [
  {
    name: "classic",
    levels: [{ name: "beginner", daily: false, default_grade: null, grades: [] }],
    grades: [],
    actions: ["reveal"],
    ranked_by: "bbbv_per_s",
  },
  {
    name: "tentaizu",
    levels: [
      { name: "standard", daily: true, default_grade: "medium", grades: ["medium", "hard"] },
    ],
    grades: ["medium", "hard"],
    actions: ["flag"],
    ranked_by: "time",
  },
] as Variant[];

const request = (query: Query) => requestFor(readChoice(query, VARIANTS, "2027-01-10"));

test("filters that the new variant lacks give way", () => {
  const left = { level: "expert", daily: "today", grade: "hard", order: "bbbv_per_s", nf: "true" };
  expect(request({ ...left, variant: "classic" })).toMatchObject({
    path: { level: "beginner" },
    query: { daily: undefined, period: "all", grade: undefined, nf: true },
  });
  expect(request({ ...left, variant: "tentaizu" })).toMatchObject({
    path: { level: "standard" },
    query: { daily: "today", grade: undefined, order: "time", nf: false },
  });
});

test("a day to come, or no day at all, means the present", () => {
  const dailyOf = (daily: string) => request({ variant: "tentaizu", daily }).query.daily;
  expect(["2027-01-09", "2027-01-11", "soon"].map(dailyOf)).toEqual([
    "2027-01-09",
    "today",
    "today",
  ]);
});
