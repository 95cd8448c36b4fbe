import { effect } from "@preact/signals";
import { api, unwrap } from "../api/client";
import type { Game, Variant } from "../api/types";
import { tabStore } from "../lib/storage";
import { isOver } from "./moves";
import { type Backlog, MoveQueue } from "./queue";
import { Session } from "./session";

/** Sessions outlive the play page, so that leaving it never drops a move. */
const sessions = new Map<string, Session>();

const otherTabs = new BroadcastChannel("surefoot.games");
otherTabs.onmessage = ({ data }: MessageEvent<Game>) => sessions.get(data.id)?.queue.adopt(data);

export const gamePath = (id: string) => ({ params: { path: { id } } });

export const readGame = (id: string, signal?: AbortSignal) =>
  unwrap(api.GET("/api/v1/games/{id}/", { ...gamePath(id), signal }));

function announce(game: Game) {
  otherTabs.postMessage(game);
  return game;
}

function openQueue(game: Game) {
  const { id } = game;
  const queue = new MoveQueue(game, {
    read: (signal) => readGame(id, signal),
    send: (seq, moves, signal) => {
      const request = { ...gamePath(id), body: { seq, moves }, signal };
      return unwrap(api.POST("/api/v1/games/{id}/moves/", request)).then(announce);
    },
  });
  const backlog = tabStore.read<Backlog>(`moves.${id}`);
  if (backlog) queue.restore(backlog);
  effect(() => {
    tabStore.write(`moves.${id}`, queue.backlog);
    if (isOver(queue.game.value) || queue.failure.value) sessions.delete(id);
  });
  return queue;
}

export function sessionFor(game: Game, variant: Variant): Session {
  const open = sessions.get(game.id);
  open?.queue.adopt(game);
  const session = open ?? new Session(openQueue(game), variant);
  if (!isOver(game)) sessions.set(game.id, session);
  return session;
}

/** Learn what happened elsewhere. A failure can wait: the next move catches up too. */
export const refresh = ({ game, queue }: Session) =>
  readGame(game.id).then(
    (fresh) => queue.adopt(fresh),
    () => {},
  );

/** Leave a game for another. If the server cannot be told, it merely stays unfinished. */
export async function abandon(session: Session) {
  await session.queue.settled();
  const { id, status } = session.game;
  sessions.delete(id);
  if (status !== "playing") return;
  await unwrap(api.POST("/api/v1/games/{id}/resign/", gamePath(id))).then(announce, () => {});
}
