import type { Schemas } from "../../api/types";

export type KindStats = Schemas["KindStats"];
export type KindNames = Pick<KindStats, "variant" | "level" | "grade">;

export const keyOf = ({ variant, level, grade }: KindNames) =>
  [variant, level, grade].filter(Boolean).join("-");
