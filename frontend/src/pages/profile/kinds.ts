import type { Schemas } from "../../api/types";
import { findVariant, opensCells } from "../../state/variants";

export type Kind = Schemas["KindStats"];

export const keyOf = ({ variant, level, grade }: Kind) =>
  [variant, level, grade].filter(Boolean).join("-");

/** Whether 3BV/s means anything in a variant. */
export function hasSpeed({ variant }: { variant: string }) {
  const rules = findVariant(variant);
  return rules !== undefined && opensCells(rules);
}
