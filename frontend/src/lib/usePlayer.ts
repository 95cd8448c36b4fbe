import type { Player } from "../api/types";
import { loadPlayer, player } from "../state/player";
import { type Resource, useResource } from "./useResource";

/** The current player as a resource, which follows signing in and out. */
export function usePlayer(): Resource<Player | null> {
  return { ...useResource(loadPlayer, []), data: player.value };
}
