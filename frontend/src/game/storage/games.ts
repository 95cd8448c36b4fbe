/** What the device keeps of unfinished games, so that they outlast a closed tab and a lost signal. */
import type { Game } from "../../api/types";
import { playerStore } from "../../lib/storage";
import type { BoardDetails, Notes } from "../session";
import type { Backlog } from "../sync/queue";

interface Parts {
  /** The server's last answer, and when it came. */
  answer: { game: Game; at: number };
  /** Stored under the name that released pages gave it. */
  backdrop: BoardDetails;
  notes: Notes;
  backlog: Backlog;
  givenUp: true;
}

const PARTS: (keyof Parts)[] = ["answer", "backdrop", "notes", "backlog", "givenUp"];
const MOST_GAMES = 12;

const LIST = "games";
const keyOf = (id: string, part: keyof Parts) => `${part}.${id}`;

export const readSaved = <Part extends keyof Parts>(id: string, part: Part) =>
  playerStore.read<Parts[Part]>(keyOf(id, part));

export const writeSaved = <Part extends keyof Parts>(id: string, part: Part, value?: Parts[Part]) =>
  playerStore.write(keyOf(id, part), value);

/** The most recently opened first. */
export const savedIds = () => playerStore.read<string[]>(LIST) ?? [];

/** Whether the server has yet to hear of something. */
export const isUnsent = (id: string) =>
  Boolean(readSaved(id, "backlog") ?? readSaved(id, "givenUp"));

export function forget(id: string) {
  for (const part of PARTS) writeSaved(id, part, undefined);
  const others = savedIds().filter((each) => each !== id);
  playerStore.write(LIST, others.length ? others : undefined);
}

export function startSaving(id: string) {
  const ids = [id, ...savedIds().filter((each) => each !== id)];
  playerStore.write(LIST, ids);
  for (const old of ids.slice(MOST_GAMES)) if (!isUnsent(old)) forget(old);
}

/** The game as it was last answered, with its clock run on. */
export function savedGame(id: string): Game | undefined {
  const answer = readSaved(id, "answer");
  if (!answer) return undefined;
  const { game, at } = answer;
  const isRunning = game.status === "playing" && !game.paused;
  return { ...game, elapsed_ms: game.elapsed_ms + (isRunning ? Math.max(0, Date.now() - at) : 0) };
}
