/**
 * Moves that the server has yet to answer. Each open game in each tab writes under a key of its
 * own, so none overwrites another's, and holds a lock of that name for as long as it sends them.
 */
import { newKey, playerStore, tabStore, unsentStore } from "../../lib/storage";
import type { Backlog } from "../sync/queue";

const keyFor = (id: string) => `${id}.${newKey()}`;
const keysOf = (id: string) => unsentStore.keys().filter((key) => key.startsWith(`${id}.`));
const lockOf = (key: string) => `surefoot.unsent.${key}`;

export const idsWithUnsentMoves = () => unsentStore.keys().map((key) => key.split(".")[0] ?? "");

export const countUnsentMoves = () =>
  unsentStore.keys().flatMap((key) => unsentStore.read<Backlog>(key)?.moves ?? []).length;

export function forgetUnsentMoves(id: string) {
  for (const key of keysOf(id)) unsentStore.write(key, undefined);
}

/** One tab's unsent moves in one game, which are left for another once `closed` aborts. */
export class UnsentMoves {
  private readonly key;
  private readonly awaited = new Set<string>();

  constructor(
    private readonly id: string,
    private readonly closed: AbortSignal,
    private readonly restore: (backlog: Backlog) => void,
  ) {
    this.key = keyFor(id);
    const closing = new Promise((resolve) => closed.addEventListener("abort", resolve));
    navigator.locks?.request(lockOf(this.key), () => closing);
  }

  write(backlog: Backlog | undefined) {
    unsentStore.write(this.key, backlog);
  }

  /** Take on what closed pages have left, and what other tabs have as soon as they close. */
  async takeOver() {
    for (const key of keysOf(this.id)) {
      if (key === this.key || this.awaited.has(key)) continue;
      // Plain HTTP has no locks. Two tabs may then send one move, and the later has no effect.
      if (!navigator.locks) {
        this.take(key);
        continue;
      }
      this.awaited.add(key);
      const [lock, take] = [lockOf(key), (held: Lock | null) => held && this.take(key)];
      await navigator.locks.request(lock, { ifAvailable: true }, take);
      navigator.locks.request(lock, { signal: this.closed }, take).catch(() => {});
    }
  }

  private take(key: string) {
    const backlog = unsentStore.read<Backlog>(key);
    if (!backlog || this.closed.aborted) return;
    this.restore(backlog);
    unsentStore.write(key, undefined);
  }
}

/** Released pages kept one backlog a game for the device, and a copy for the tab. */
export function migrateUnsentMoves() {
  const keys = [...playerStore.keys(), ...tabStore.keys()];
  for (const id of keys.flatMap((key) => /^(?:backlog|moves)\.(.+)/.exec(key)?.[1] ?? [])) {
    const stored = [playerStore.read(`backlog.${id}`), tabStore.read(`moves.${id}`)];
    for (const text of new Set(stored.filter(Boolean).map((each) => JSON.stringify(each)))) {
      unsentStore.write(keyFor(id), JSON.parse(text));
    }
    playerStore.write(`backlog.${id}`, undefined);
    tabStore.write(`moves.${id}`, undefined);
  }
}
