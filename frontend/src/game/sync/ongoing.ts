/** The server's games that this page has open. They outlive the play page, so no move is dropped. */
import { computed, effect, signal } from "@preact/signals";
import { ApiError, canRetry } from "../../api/errors";
import { type Patience, withRetries } from "../../api/retry";
import type { Game } from "../../api/types";
import { tabStore } from "../../lib/storage";
import { departures, loadPlayer } from "../../state/player";
import { findVariant, loadVariants } from "../../state/variants";
import { isOver, isUnstarted } from "../rules/moves";
import { neighboursOn } from "../rules/play";
import { Session } from "../session";
import { forget, isUnsent, readSaved, savedIds, startSaving, writeSaved } from "../storage/games";
import { type Backlog, MoveQueue } from "./queue";
import { otherTabs, readBoardDetails, readGame, resign, serverReferee } from "./server";

const sessions = new Map<string, Session>();
/** Aborted when the player's sign-in ends, after which none of their games may be stored. */
let signedIn = new AbortController();

otherTabs.addEventListener("message", ({ data }: MessageEvent<Game>) =>
  sessions.get(data.id)?.queue.adopt(data),
);

/** The game that the player is looking at, which may be practice. */
export const onTable = signal<Session | undefined>(undefined);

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
  signedIn.abort();
  signedIn = new AbortController();
  for (const session of [...sessions.values(), onTable.value]) {
    if (!session || session.isPractice) continue;
    session.queue.failure.value = new ApiError(401, { code: "not_authenticated" });
    session.queue.pending.value = [];
    forget(session.game.id);
  }
  sessions.clear();
});

/** Go on from what the device has kept of a game, and keep it up to date. */
function restoreAndSave(session: Session) {
  const { queue, notes, shape, place } = session;
  const { id } = session.game;
  startSaving(id);
  writeSaved(id, "backdrop", { shape, place });
  // The tab has its own copy of its moves, which a second tab on the same game cannot overwrite.
  const unsent = tabStore.read<Backlog>(`moves.${id}`) ?? readSaved(id, "backlog");
  if (unsent) queue.restore(unsent);
  const subscriptions = [
    computed(() => queue.backlog).subscribe((backlog) => {
      tabStore.write(`moves.${id}`, backlog);
      writeSaved(id, "backlog", backlog);
    }),
    notes.subscribe((value) => writeSaved(id, "notes", value)),
    queue.game.subscribe((game) =>
      isOver(game) ? forget(id) : writeSaved(id, "answer", { game, at: Date.now() }),
    ),
  ];
  for (const unsubscribe of subscriptions) signedIn.signal.addEventListener("abort", unsubscribe);
  effect(() => {
    if (isOver(session.game) || queue.failure.value) sessions.delete(id);
  });
  if (readSaved(id, "givenUp")) giveUp(session);
}

export async function sessionFor(game: Game, patience: Patience = {}): Promise<Session> {
  const { id } = game;
  const variant = findVariant(game.variant);
  if (!variant) throw new Error(`This page knows no variant named ${game.variant}.`);
  const details =
    readSaved(id, "backdrop") ??
    (await withRetries((timeout) => readBoardDetails(game, variant, timeout), patience));
  const open = sessions.get(id);
  open?.queue.adopt(game);
  if (open) return open;
  const queue = new MoveQueue(game, serverReferee(id), neighboursOn(game.board, details.shape));
  const session = new Session(queue, variant, { ...details, notes: readSaved(id, "notes") });
  if (isOver(game)) {
    forget(id);
  } else {
    sessions.set(id, session);
    restoreAndSave(session);
  }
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
  sessions.delete(id);
  forget(id);
}

async function sendUnsentOf(id: string) {
  try {
    const [game] = await withRetries((timeout) =>
      Promise.all([readGame(id, timeout), loadVariants(), loadPlayer()]),
    );
    await sessionFor(game);
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) forget(id);
  }
}

/** Tell the server what an earlier page could not: its last moves, and the games that it gave up. */
export function sendUnsent() {
  for (const id of savedIds().filter(isUnsent)) sendUnsentOf(id);
}
