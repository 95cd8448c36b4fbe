import { signal } from "@preact/signals";
import { api, unwrap, withDeadline } from "../api/client";
import { once, orSaved } from "../api/retry";
import type { Variant } from "../api/types";
import { capitalise, levelName } from "../lib/format";
import { deviceStore } from "../lib/storage";
import { t } from "../lib/words";

/** Empty until `loadVariants` has finished. */
export const variants = signal<Variant[]>([]);

async function fetchVariants() {
  variants.value = await unwrap(api.GET("/api/v1/variants/", withDeadline()));
  deviceStore.write("variants", variants.value);
  return variants.value;
}

/** Without a connection, they are those of the last visit. */
export const loadVariants = once(async () => {
  variants.value = await orSaved(fetchVariants(), deviceStore.read<Variant[]>("variants"));
  return variants.value;
});

export const findVariant = (name: string) => variants.value.find((each) => each.name === name);

export const opensCells = (variant: Variant) => variant.actions.includes("reveal");

/** Whether 3BV/s means anything in a variant. Where thought sets the pace, only time does. */
export const hasSpeed = ({ variant }: { variant: string }) =>
  findVariant(variant)?.ranked_by === "bbbv_per_s";

/** "Tametsi Expert", or just "Tentaizu" for a variant with one level. */
export function boardName(name: string, level?: string): string {
  const variant = findVariant(name);
  const title = variant?.title ?? capitalise(name);
  return !level || variant?.levels.length === 1
    ? title
    : t("common-board-name", { variant: title, level: levelName(level) });
}
