/** The next game of a kind, fetched while the present one is played. */
import { api, unwrap } from "../../api/client";
import { hasCode } from "../../api/errors";
import type { Game } from "../../api/types";
import { player } from "../../state/player";
import { type Address, hrefOf, isOrdinary, isSlowKind, startsWithClues } from "../address";
import { otherTabs } from "./server";

const waiting = new Map<string, Game>();
/** Counts the games taken. An answer from before the last one may be that very game. */
let taken = 0;

// The server gives every tab the same one until somebody plays it.
otherTabs.addEventListener("message", ({ data }: MessageEvent<Game>) => {
  for (const [href, game] of waiting) if (game.id === data.id) waiting.delete(href);
});

/** Ask only while the present game has a move, or it would be the answer itself. */
export async function prepareStandby(address: Address) {
  if (!isOrdinary(address) || startsWithClues(address) || isSlowKind(address)) return;
  const takenBefore = taken;
  const { variant, level, grade } = address;
  const body = { variant, level, grade, standby: true };
  // Without one, the next game is merely dealt when it is asked for.
  const game = await unwrap(api.POST("/api/v1/games/", { body })).catch((error) => {
    // The server would have given the waiting one again, had nobody played it.
    if (hasCode(error, "no_standby")) waiting.delete(hrefOf(address));
    return undefined;
  });
  if (game && taken === takenBefore) waiting.set(hrefOf(address), game);
}

export function takeStandby(address: Address): Game | undefined {
  const game = waiting.get(hrefOf(address));
  waiting.delete(hrefOf(address));
  if (!game || game.player.username !== player.value?.username) return undefined;
  taken++;
  return game;
}
