/** JSON in the browser's storage, which may be blocked, full or damaged: then nothing is kept. */
function jsonStore(area: "localStorage" | "sessionStorage", prefix = "surefoot.") {
  return {
    read<T>(key: string): T | undefined {
      try {
        return JSON.parse(globalThis[area].getItem(prefix + key) ?? "null") ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(key: string, value: unknown) {
      try {
        if (value === undefined) globalThis[area].removeItem(prefix + key);
        else globalThis[area].setItem(prefix + key, JSON.stringify(value));
      } catch {
        // The site works without storage; it only forgets.
      }
    },
    keys(): string[] {
      try {
        const own = Object.keys(globalThis[area]).filter((key) => key.startsWith(prefix));
        return own.map((key) => key.slice(prefix.length));
      } catch {
        return [];
      }
    },
    clear() {
      for (const key of this.keys()) this.write(key, undefined);
    },
    /** Hear of what other tabs write under a key. Returns the way to stop. */
    watch<T>(key: string, onWrite: (value: T) => void) {
      const listener = (event: StorageEvent) => {
        const value = event.key === prefix + key ? this.read<T>(key) : undefined;
        if (value !== undefined) onWrite(value);
      };
      addEventListener("storage", listener);
      return () => removeEventListener("storage", listener);
    },
  };
}

export const deviceStore = jsonStore("localStorage");
/** The player's too, and emptied with `playerStore`. */
export const tabStore = jsonStore("sessionStorage");
/** For the server's answers that belong to the player. It is emptied when their sign-in ends. */
export const playerStore = jsonStore("localStorage", "surefoot.player.");
/** Unsent moves. They outlast a sign-in that was ended elsewhere, to be sent after the next. */
export const unsentStore = jsonStore("localStorage", "surefoot.unsent.");

/** A key that nothing else has. Plain HTTP has no `randomUUID`. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

const HOUR_MS = 3_600_000;
const firstVisitAt = deviceStore.read<number>("firstVisitAt") ?? Date.now();
deviceStore.write("firstVisitAt", firstVisitAt);

export const isReturnVisit = Date.now() - firstVisitAt > 12 * HOUR_MS;

/**
 * Ask the browser not to clear our storage by itself. Firefox puts the question to the player, so
 * call this only with something to lose, and outside play. It asks once a week at most.
 */
export function askToKeepStorage() {
  if (Date.now() - (deviceStore.read<number>("storageAskedAt") ?? 0) < 7 * 24 * HOUR_MS) return;
  deviceStore.write("storageAskedAt", Date.now());
  // Plain HTTP has no `storage`.
  navigator.storage?.persist().catch(() => {});
}
