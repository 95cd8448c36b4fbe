import { player } from "../../state/player";
import type { Racer } from "./useRace";

export const isMe = (racer: Racer) => racer.username === player.value?.username;

export const ordinal = (place: number) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
