/** The race that the player is in, so that any page can lead back to it. */
import { playerStore } from "../lib/storage";

const LONGEST_MS = 30 * 60_000;

interface NotedRace {
  id: string;
  isLobby: boolean;
}

export const noteRace = (race?: NotedRace) =>
  playerStore.write("race", race && { ...race, until: Date.now() + LONGEST_MS });

export function notedRace() {
  const race = playerStore.read<NotedRace & { until: number }>("race");
  return race && Date.now() < race.until ? race : undefined;
}
