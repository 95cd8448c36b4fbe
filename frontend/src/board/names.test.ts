import { expect, test } from "vitest";
import { groupName } from "./names";

test.each(["red", "dark red", "row 12", "rising diagonal 4", "red 2", "row", "my line", "7", ""])(
  "in English, the group '%s' keeps its name",
  (name) => expect(groupName(name)).toBe(name),
);
