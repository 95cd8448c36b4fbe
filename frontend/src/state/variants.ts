import { signal } from "@preact/signals";
import { api, unwrap } from "../api/client";
import type { Variant } from "../api/types";
import { capitalise } from "../lib/format";
import { once } from "../lib/once";

/** Empty until `loadVariants` has finished. */
export const variants = signal<Variant[]>([]);

export const loadVariants = once(async () => {
  variants.value = await unwrap(api.GET("/api/v1/variants/"));
  return variants.value;
});

export const findVariant = (name: string) => variants.value.find((each) => each.name === name);

export const opensCells = (variant: Variant) => variant.actions.includes("reveal");

/** "Tametsi Expert", or just "Tentaizu" for a variant with one level. */
export function boardName(name: string, level: string): string {
  const variant = findVariant(name);
  const title = variant?.title ?? capitalise(name);
  return variant?.levels.length === 1 ? title : `${title} ${capitalise(level)}`;
}
