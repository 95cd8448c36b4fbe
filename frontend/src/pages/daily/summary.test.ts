import { expect, test } from "vitest";
import { type Day, shareText } from "./summary";

test("a win that is held for review is not shared as unranked", () => {
  const standing = { status: "won", time_ms: 4200, tries: 1, unranked_reason: "held" };
  const dailies = [{ variant: "tametsi", level: "beginner", standing, placing: null }];
  const day = { date: "2026-01-02", today: "2026-01-03", dailies } as Day;
  expect(shareText(day, "")).toContain("✓ Tametsi Beginner: 4.20 s, held for review\n");
});
