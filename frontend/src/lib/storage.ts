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
    clear() {
      try {
        const keys = Object.keys(globalThis[area]).filter((key) => key.startsWith(prefix));
        for (const key of keys) globalThis[area].removeItem(key);
      } catch {
        // Blocked storage holds nothing.
      }
    },
  };
}

export const deviceStore = jsonStore("localStorage");
/** The player's too, and emptied with `playerStore`. */
export const tabStore = jsonStore("sessionStorage");
/** For the server's answers that belong to the player. It is emptied when their sign-in ends. */
export const playerStore = jsonStore("localStorage", "surefoot.player.");
