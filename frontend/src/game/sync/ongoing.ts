/** The server's games that this page has open. They outlive the play page, so no move is dropped. */
import { computed, effect, signal } from "@preact/signals";
import { ApiError, canRetry } from "../../api/errors";
import { type Patience, withRetries } from "../../api/retry";
import type { Game } from "../../api/types";
import { askToKeepStorage, isReturnVisit } from "../../lib/storage";
import { needLive } from "../../state/live";
import { departures, loadPlayer, player, refreshPlayer } from "../../state/player";
import { findVariant, loadVariants } from "../../state/variants";
import { isOver, isUnstarted } from "../rules/moves";
import { neighboursOn } from "../rules/play";
import { Session } from "../session";
import {
  forget,
  MOST_GAMES,
  readSaved,
  saveAnswer,
  startSaving,
  unsentIds,
  watchSavedNotes,
  writeSaved,
} from "../storage/games";
import { migrateUnsentMoves, UnsentMoves } from "../storage/unsent";
import { MoveQueue } from "./queue";
import { otherTabs, readBoardDetails, readGame, resign, serverReferee } from "./server";

interface OpenGame {
  session: Session;
  unsent: UnsentMoves;
  /** Stops saving it, and lets go of it. */
  close(): void;
}

const openGames = new Map<string, OpenGame>();

otherTabs.addEventListener("message", ({ data }: MessageEvent<Game>) =>
  openGames.get(data.id)?.session.queue.adopt(data),
);

/** The game that the player is looking at, which may be practice. */
export const onTable = signal<Session | undefined>(undefined);

effect(() => (onTable.value && !onTable.value.isPractice ? needLive() : undefined));

/** From the countdown of the player's race to its end. */
export const isRacing = signal(false);

/** Whether reloading the page would interrupt a game. */
export const isPlaying = computed(() => {
  if (isRacing.value) return true;
  const session = onTable.value;
  if (!session || isOver(session.game)) return false;
  return !isUnstarted(session.game) || session.queue.backlog !== undefined;
});

departures.subscribe((count) => {
  if (!count) return;
  const games = [...openGames.values()];
  // Closed first, so that their unsent moves stay stored for the player's return.
  for (const { close } of games) close();
  for (const session of [...games.map((each) => each.session), onTable.value]) {
    if (!session || session.isPractice) continue;
    session.queue.stop(new ApiError(401, { code: "not_authenticated" }));
    forget(session.game.id, { keepsMoves: true });
  }
});

/** Hold a game, go on from what the device has of it, and keep that up to date. */
async function open(session: Session) {
  const { queue, notes, shape, place, design } = session;
  const { id } = session.game;
  const closing = new AbortController();
  const close = () => {
    if (openGames.get(id)?.session === session) openGames.delete(id);
    closing.abort();
  };
  let isOpened = false;
  const unsent = new UnsentMoves(id, closing.signal, (backlog) => {
    queue.restore(backlog);
    // The tab whose click would start the clock has been closed.
    if (isOpened) queue.withdrawFirstClick();
  });
  openGames.set(id, { session, unsent, close });
  startSaving(id);
  writeSaved(id, "backdrop", { shape, place, design });
  const subscriptions = [
    computed(() => queue.backlog).subscribe((backlog) => unsent.write(backlog)),
    notes.subscribe((value) => writeSaved(id, "notes", value)),
    watchSavedNotes(id, (value) => {
      notes.value = value;
    }),
    queue.game.subscribe((game) => isOver(game) || saveAnswer(game)),
    effect(() => {
      if (isOver(session.game)) {
        forget(id);
        if (isReturnVisit) askToKeepStorage();
      }
      // Not at once: what changed together with this has yet to be saved.
      if (isOver(session.game) || queue.failure.value) queueMicrotask(close);
    }),
  ];
  for (const unsubscribe of subscriptions) closing.signal.addEventListener("abort", unsubscribe);
  for (const old of [...openGames.values()].slice(0, -MOST_GAMES)) {
    if (!old.session.queue.backlog && old.session !== onTable.value) old.close();
  }
  await unsent.takeOver();
  isOpened = true;
  if (readSaved(id, "givenUp")) giveUp(session);
}

export async function sessionFor(game: Game, patience: Patience = {}): Promise<Session> {
  const { id } = game;
  const variant = findVariant(game.variant);
  if (!variant) throw new Error(`This page knows no variant named ${game.variant}.`);
  const details =
    readSaved(id, "backdrop") ??
    (await withRetries((timeout) => readBoardDetails(game, variant, timeout), patience));
  const known = openGames.get(id)?.session;
  known?.queue.adopt(game);
  if (known) return known;
  const queue = new MoveQueue(game, serverReferee(id), neighboursOn(game.board, details.shape));
  const session = new Session(queue, variant, { ...details, notes: readSaved(id, "notes") });
  if (isOver(game)) forget(id);
  else await open(session);
  return session;
}

/** Leave a game for good. If the server cannot be told now, a later page tells it. */
export async function giveUp({ queue, isGivenUp, game: { id } }: Session) {
  if (isGivenUp.value) return;
  isGivenUp.value = true;
  writeSaved(id, "givenUp", true);
  await queue.settled();
  try {
    // A game that never started counts for nothing, unless it is resigned.
    if (!isUnstarted(queue.game.value) && !isOver(queue.game.value)) {
      queue.adopt(await queue.patiently((timeout) => resign(id, timeout)));
    }
  } catch (error) {
    if (canRetry(error)) {
      queue.failure.value = error;
      return;
    }
    // A refusal means that the game has ended in some other way.
    await queue.catchUp();
  }
  openGames.get(id)?.close();
  forget(id);
}

const opening = new Set<string>();

async function sendUnsentOf(id: string) {
  const known = openGames.get(id);
  if (known) return known.unsent.takeOver();
  if (opening.has(id)) return;
  opening.add(id);
  try {
    const [game] = await withRetries((timeout) =>
      Promise.all([readGame(id, timeout), loadVariants()]),
    );
    await sessionFor(game);
  } catch (error) {
    if (!(error instanceof ApiError && [403, 404].includes(error.status))) return;
    // A game is also hidden from its own player, once their sign-in has ended.
    await refreshPlayer().then(
      () => player.value && forget(id),
      () => {},
    );
  } finally {
    opening.delete(id);
  }
}

/** Tell the server what other pages could not: their last moves, and the games that they gave up. */
export function sendUnsent() {
  if (player.peek()) for (const id of unsentIds()) sendUnsentOf(id);
}

function onVisibilityChange() {
  if (!document.hidden) return sendUnsent();
  for (const { session } of openGames.values()) {
    session.queue.withdrawFirstClick();
    // The device may now have the only copy of these moves for days.
    if (session.queue.backlog && session.queue.delay.value) askToKeepStorage();
  }
}

/** Send what is unsent whenever that may have become possible, on any page of the site. */
export function keepSending() {
  migrateUnsentMoves();
  computed(() => player.value?.username).subscribe(sendUnsent);
  // A reload hides the page too, but runs no more timers.
  document.addEventListener("visibilitychange", () => setTimeout(onVisibilityChange));
  addEventListener("online", () => loadPlayer().then(sendUnsent, () => {}));
}
