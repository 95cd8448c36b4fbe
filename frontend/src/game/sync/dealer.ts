/** How the game at an address is found or started. */
import { api, unwrap } from "../../api/client";
import { ApiError } from "../../api/errors";
import { type Patience, withRetries } from "../../api/retry";
import type { Game } from "../../api/types";
import { dayOf } from "../../lib/days";
import { untilShown } from "../../lib/dom";
import { rememberVisit, thisVisit } from "../../lib/history";
import { deviceStore, newKey, playerStore } from "../../lib/storage";
import { ensurePlayer, loadPlayer, refreshPlayer } from "../../state/player";
import { type Address, addressLike, hrefOf, requestFor, startsWithClues } from "../address";
import { topUp } from "../practice/stock";
import { isOver, isUnstarted } from "../rules/moves";
import type { Session } from "../session";
import { readSaved, savedGame } from "../storage/games";
import { giveUp, sessionFor } from "./ongoing";
import { gamePath, readGame } from "./server";
import { prepareStandby, takeStandby } from "./standby";

export interface Dealer {
  /** The game to go on with, if there is one. */
  resume(patience: Patience): Promise<Session | undefined>;
  deal(patience: Patience): Promise<Session>;
  /** Called once the present game has a move. */
  prepareNext?(): void;
  /** Fill the stock of practice boards of this kind. */
  stockUp(): void;
  giveUp(session: Session): void;
  /** Have `resume` find a game that goes on from before this one's losing move. */
  carryOn(lost: Session): Promise<void> | void;
}

/** Each kind of board remembers its own game, and each day's daily too. */
function keyOf(address: Address) {
  const daily = address.daily === "today" ? dayOf(Date.now()) : address.daily;
  return `game.${hrefOf({ ...requestFor(address), daily })}`;
}

/** Where the game to go on with at an address is noted. */
export interface Bookmarks {
  read(address: Address): string | undefined;
  write(address: Address, id: string | undefined): void;
}

// Earlier builds kept these in `deviceStore`, where they outlasted signing out.
const lastGames: Bookmarks = {
  read: (address) => playerStore.read(keyOf(address)) ?? deviceStore.read(keyOf(address)),
  write(address, id) {
    playerStore.write(keyOf(address), id);
    deviceStore.write(keyOf(address), undefined);
  },
};

/** The player's try at a daily, on whichever device: a win, else one in play, else the last. */
async function dailyTry({ variant, level, daily }: Address, signal: AbortSignal) {
  const query = { date: daily === "today" ? undefined : daily };
  const day = await unwrap(api.GET("/api/v1/dailies/", { params: { query }, signal }));
  return day.dailies.find((each) => each.variant === variant && each.level === level)?.standing
    .game;
}

/** Undefined if it was cleaned up unstarted, or belongs to somebody who has signed out. */
const unlessGone = <T>(reading: Promise<T>) =>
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

/** Where the server keeps the player waiting, the device's copy of the game will do meanwhile. */
async function resume(address: Address, bookmarks: Bookmarks, patience: Patience) {
  const last = bookmarks.read(address);
  // The server may not have heard yet that it was given up.
  const id = address.game ?? (last && readSaved(last, "givenUp") ? undefined : last);
  const find = (timeout: AbortSignal) => findGame(address, id, timeout);
  let onWait = patience.onWait;
  const copyWhenLate = new Promise<Game | undefined>((resolve) => {
    const copy = id && savedGame(id);
    // An unstarted game has no look-ahead, so nothing of it could be played.
    if (copy && !isUnstarted(copy)) onWait = (cause) => cause && resolve(savedGame(id));
  });
  const finding = withRetries(find, { signal: patience.signal, onWait });
  const game = await Promise.race([copyWhenLate, finding]);
  if (!game) return undefined;
  if (!address.game) bookmarks.write(address, game.id);
  const session = await sessionFor(game, patience);
  // If the page has been left or the game is refused, there is nothing to catch up with.
  finding.then(
    (found) => (found === game ? undefined : session.queue.catchUp()),
    () => {},
  );
  return session;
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
  const key = playerStore.read<string>(unanswered) ?? newKey();
  playerStore.write(unanswered, key);
  const request = { body: requestFor(address), headers: { "Idempotency-Key": key } };
  // A given board may be of any variant.
  const mayStartClock = startsWithClues(address) || address.puzzle;
  const game = await withRetries(
    (signal) => asPlayer(() => unwrap(api.POST("/api/v1/games/", { ...request, signal }))),
    { ...patience, ready: mayStartClock ? untilShown : undefined },
  );
  playerStore.write(unanswered, undefined);
  return game;
}

export function serverDealer(asked: Address, bookmarks = lastGames): Dealer {
  let address = asked;
  /** So that a double click carries on once. */
  const ownKey = newKey();
  /** Once a daily has been found, it stays the one that is meant, also after midnight. */
  const keepToDayOf = ({ daily }: Game) => {
    if (address.daily && daily) address = { ...address, daily };
  };
  return {
    async resume(patience) {
      const { shown } = thisVisit();
      const again = shown && (await unlessGone(resume({ game: shown }, bookmarks, patience)));
      const session = again || (await resume(address, bookmarks, patience));
      if (session) keepToDayOf(session.game);
      return session;
    },
    async deal(patience) {
      rememberVisit({ shown: undefined });
      const game = takeStandby(address) ?? (await createGame(address, patience));
      keepToDayOf(game);
      bookmarks.write(address, game.id);
      return sessionFor(game, patience);
    },
    async carryOn({ game }) {
      const headers = { "Idempotency-Key": `${ownKey}-${game.id.slice(0, 8)}` };
      const request = { ...gamePath(game.id), headers };
      const { id } = await unwrap(api.POST("/api/v1/games/{id}/carry-on/", request));
      rememberVisit({ shown: id });
      if (!address.game && !address.daily) bookmarks.write(address, id);
    },
    prepareNext: () => prepareStandby(address),
    stockUp: () => topUp(address),
    giveUp(session) {
      // A game that was opened by its id may also be the last of its kind.
      for (const each of [address, addressLike(session.game)]) {
        if (bookmarks.read(each) === session.game.id) bookmarks.write(each, undefined);
      }
      giveUp(session);
    },
  };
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
