import { api, unwrap } from "../api/client";
import { ApiError } from "../api/errors";
import { type Patience, persist } from "../api/retry";
import type { Game } from "../api/types";
import { deviceStore } from "../lib/storage";
import { ensurePlayer, loadPlayer, refreshPlayer } from "../state/player";
import { type Address, hrefOf } from "./address";
import { isOver } from "./moves";
import { readGame } from "./sessions";

/** Each kind of board remembers its own game, and each day's daily too. */
function keyOf(address: Address) {
  const daily = address.daily === "today" ? new Date().toISOString().slice(0, 10) : address.daily;
  return `game.${hrefOf({ ...address, daily })}`;
}

export const forgetGame = (address: Address) => deviceStore.write(keyOf(address), undefined);

/**
 * The game that the address names, or the unfinished one that was last played there. A daily
 * comes back finished too, so that a reload never spends a second try.
 */
export async function resumeGame(address: Address, patience: Patience): Promise<Game | undefined> {
  const id = address.game ?? deviceStore.read<string>(keyOf(address));
  if (!id) return undefined;
  try {
    const [game, player] = await persist(
      (timeout) => Promise.all([readGame(id, timeout), loadPlayer()]),
      patience,
    );
    const isOwnDaily = address.daily && game.player.username === player?.username;
    return address.game || isOwnDaily || !isOver(game) ? game : undefined;
  } catch (error) {
    // It was cleaned up unstarted, or belongs to somebody who has signed out.
    const isGone = error instanceof ApiError && [401, 403, 404].includes(error.status);
    if (isGone && !address.game) return undefined;
    throw error;
  }
}

/** Make a request as a player, becoming a guest if nobody is (or is any longer) signed in. */
async function asPlayer<T>(request: () => Promise<T>): Promise<T> {
  await ensurePlayer();
  try {
    return await request();
  } catch (error) {
    if (!(error instanceof ApiError && [401, 403].includes(error.status))) throw error;
    await refreshPlayer();
    await ensurePlayer();
    return request();
  }
}

export async function createGame(address: Address, patience: Patience): Promise<Game> {
  const game = await persist(
    (signal) => asPlayer(() => unwrap(api.POST("/api/v1/games/", { body: address, signal }))),
    patience,
  );
  deviceStore.write(keyOf({ ...address, daily: game.daily ?? undefined }), game.id);
  return game;
}

export const uploadGame = (file: File) =>
  asPlayer(() =>
    unwrap(
      api.POST("/api/v1/games/upload/", {
        // The schema can only call bytes a string; the file itself is what is sent.
        body: file.name,
        bodySerializer: () => file,
        headers: { "Content-Type": "application/octet-stream" },
      }),
    ),
  );
