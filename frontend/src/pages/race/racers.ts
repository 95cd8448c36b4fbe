import { t } from "../../lib/words";
import { player } from "../../state/player";
import type { Racer } from "./useRace";

export const isMe = (racer: Racer) => !racer.pacer && racer.username === player.value?.username;

export const isDone = ({ status }: Racer) => status !== "ready" && status !== "playing";

export const byPlace = (one: Racer, other: Racer) =>
  (one.place ?? Infinity) - (other.place ?? Infinity) || other.progress - one.progress;

export const ordinal = (place: number) => t("race-place", { place });

/** A provisional rating has a question mark, as in chess. */
export const formatRating = (rating: number, isProvisional: boolean) =>
  isProvisional ? `${rating}?` : String(rating);

export const formatChange = (change: number) => (change < 0 ? `−${-change}` : `+${change}`);
