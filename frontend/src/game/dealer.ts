/** How the game at an address is found or started. */
import { api, unwrap } from "../api/client";
import { ApiError } from "../api/errors";
import { type Patience, withRetries } from "../api/retry";
import type { Game } from "../api/types";
import { deviceStore, playerStore } from "../lib/storage";
import { ensurePlayer, loadPlayer, refreshPlayer } from "../state/player";
import { type Address, hrefOf, requestFor } from "./address";
import { keptGame } from "./kept";
import { isOver } from "./moves";
import { giveUp, sessionFor } from "./ongoing";
import { topUp } from "./practice/stock";
import { gamePath, readGame } from "./server";
import type { Session } from "./session";
import { prepareStandby, takeStandby } from "./standby";

export interface Dealer {
  /** The game to go on with, if there is one. */
  resume(patience: Patience): Promise<Session | undefined>;
  deal(patience: Patience): Promise<Session>;
  /** Get later games ready. */
  prepare(): void;
  giveUp(session: Session): void;
}

/** Each kind of board remembers its own game, and each day's daily too. */
function keyOf(address: Address) {
  const daily = address.daily === "today" ? new Date().toISOString().slice(0, 10) : address.daily;
  return `game.${hrefOf({ ...requestFor(address), daily })}`;
}

/** The player's try at a daily, on whichever device: a win, else one in play, else the last. */
async function dailyTry({ variant, level, daily }: Address, signal: AbortSignal) {
  const query = { date: daily === "today" ? undefined : daily };
  const day = await unwrap(api.GET("/api/v1/dailies/", { params: { query }, signal }));
  return day.dailies.find((each) => each.variant === variant && each.level === level)?.standing
    .game;
}

/** Undefined if it was cleaned up unstarted, or belongs to somebody who has signed out. */
const unlessGone = (reading: Promise<Game>) =>
  reading.catch((error) => {
    if (error instanceof ApiError && [401, 403, 404].includes(error.status)) return undefined;
    throw error;
  });

/**
 * The game that the address names, or the unfinished one that was last played there. A daily
 * comes back finished too, so that only asking for a second try spends one.
 */
async function findGame(address: Address, id: string | undefined, signal: AbortSignal) {
  if (address.game) return (await Promise.all([readGame(address.game, signal), loadPlayer()]))[0];
  const [last, player] = await Promise.all([
    id ? unlessGone(readGame(id, signal)) : undefined,
    loadPlayer(),
  ]);
  if (last && !isOver(last)) return last;
  const tried = player && address.daily && (await dailyTry(address, signal));
  const game = tried ? await readGame(tried, signal) : undefined;
  return game && address.retry && isOver(game) ? undefined : game;
}

/** Where the server keeps the player waiting, the device's own copy of the game will do. */
function resumeGame(address: Address, patience: Patience) {
  const id = address.game ?? deviceStore.read<string>(keyOf(address));
  const find = (timeout: AbortSignal) => findGame(address, id, timeout);
  const copy = id && keptGame(id);
  if (!copy) return withRetries(find, patience);
  return new Promise<Game | undefined>((resolve, reject) => {
    const waiting = new AbortController();
    const onWait = (cause: ApiError | null) => {
      if (!cause) return;
      resolve(keptGame(id) ?? copy);
      waiting.abort();
    };
    withRetries(find, { onWait, signal: waiting.signal }).then(resolve, reject);
  });
}

/** Make a request as a player, becoming a guest if nobody is (or is any longer) signed in. */
export async function asPlayer<T>(request: () => Promise<T>): Promise<T> {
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

/** The key is kept until it is answered, so that neither a retry nor a reload starts a second game. */
async function createGame(address: Address, patience: Patience): Promise<Game> {
  const unanswered = `starting.${keyOf(address)}`;
  // Plain HTTP has no `randomUUID`.
  const key =
    playerStore.read<string>(unanswered) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  playerStore.write(unanswered, key);
  const request = { body: requestFor(address), headers: { "Idempotency-Key": key } };
  const game = await withRetries(
    (signal) => asPlayer(() => unwrap(api.POST("/api/v1/games/", { ...request, signal }))),
    patience,
  );
  playerStore.write(unanswered, undefined);
  return game;
}

export const serverDealer = (address: Address): Dealer => ({
  async resume(patience) {
    const game = await resumeGame(address, patience);
    if (game && !address.game) deviceStore.write(keyOf(address), game.id);
    return game && sessionFor(game, patience);
  },
  async deal(patience) {
    const game = takeStandby(address) ?? (await createGame(address, patience));
    const daily = address.daily && (game.daily ?? undefined);
    deviceStore.write(keyOf({ ...address, daily }), game.id);
    return sessionFor(game, patience);
  },
  prepare() {
    prepareStandby(address);
    topUp(address);
  },
  giveUp(session) {
    deviceStore.write(keyOf(address), undefined);
    giveUp(session);
  },
});

export const carryOn = ({ id }: Game) =>
  unwrap(api.POST("/api/v1/games/{id}/carry-on/", gamePath(id)));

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
