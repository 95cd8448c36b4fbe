/** What the device keeps of unfinished games, so that they outlast a closed tab and a lost signal. */
import type { Game } from "../../api/types";
import { playerStore } from "../../lib/storage";
import type { BoardDetails, Notes } from "../session";
import { forgetUnsentMoves, idsWithUnsentMoves } from "./unsent";

interface Parts {
  /** The server's last answer, and when it came. */
  answer: { game: Game; at: number };
  /** Stored under the name that released pages gave it. */
  backdrop: BoardDetails;
  notes: Notes;
  givenUp: true;
}

const PARTS: (keyof Parts)[] = ["answer", "backdrop", "notes", "givenUp"];
export const MOST_GAMES = 12;
/** Pencil marks exist nowhere else, so leafing through other boards must not push them out. */
const MOST_PENCILLED_GAMES = 100;

const LIST = "games";
const keyOf = (id: string, part: keyof Parts) => `${part}.${id}`;

export const readSaved = <Part extends keyof Parts>(id: string, part: Part) =>
  playerStore.read<Parts[Part]>(keyOf(id, part));

export const writeSaved = <Part extends keyof Parts>(id: string, part: Part, value?: Parts[Part]) =>
  playerStore.write(keyOf(id, part), value);

/** The most recently opened first. */
const savedIds = () => playerStore.read<string[]>(LIST) ?? [];

/** The games of which the server has yet to hear something. */
export const unsentIds = () =>
  new Set([...idsWithUnsentMoves(), ...savedIds().filter((id) => readSaved(id, "givenUp"))]);

export const watchSavedNotes = (id: string, onWrite: (notes: Notes) => void) =>
  playerStore.watch(keyOf(id, "notes"), onWrite);

export function forget(id: string, { keepsMoves = false } = {}) {
  for (const part of PARTS) writeSaved(id, part, undefined);
  if (!keepsMoves) forgetUnsentMoves(id);
  const others = savedIds().filter((each) => each !== id);
  playerStore.write(LIST, others.length ? others : undefined);
}

const isPencilled = (id: string) => Object.keys(readSaved(id, "notes")?.pencilled ?? {}).length > 0;

export function startSaving(id: string) {
  const ids = [id, ...savedIds().filter((each) => each !== id)];
  playerStore.write(LIST, ids);
  const needed = new Set([
    ...unsentIds(),
    ...ids.filter(isPencilled).slice(0, MOST_PENCILLED_GAMES),
  ]);
  for (const old of ids.slice(MOST_GAMES)) if (!needed.has(old)) forget(old);
}

/** Unless another tab has saved a later one. */
export function saveAnswer(game: Game) {
  if (game.seq < (readSaved(game.id, "answer")?.game.seq ?? 0)) return;
  writeSaved(game.id, "answer", { game, at: Date.now() });
}

/** The game as it was last answered, with its clock run on. */
export function savedGame(id: string): Game | undefined {
  const answer = readSaved(id, "answer");
  if (!answer) return undefined;
  const { game, at } = answer;
  const isRunning = game.status === "playing" && !game.paused;
  return {
    ...game,
    // Released pages stored no source, but every unranked source is also the game's reason.
    source: game.source ?? game.unranked_reason,
    elapsed_ms: game.elapsed_ms + (isRunning ? Math.max(0, Date.now() - at) : 0),
  };
}
