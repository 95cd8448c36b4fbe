/** JSON in the browser's storage, which may be blocked, full or damaged: then nothing is kept. */
function jsonStore(area: "localStorage" | "sessionStorage") {
  return {
    read<T>(key: string): T | undefined {
      try {
        return JSON.parse(globalThis[area].getItem(`surefoot.${key}`) ?? "null") ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(key: string, value: unknown) {
      try {
        if (value === undefined) globalThis[area].removeItem(`surefoot.${key}`);
        else globalThis[area].setItem(`surefoot.${key}`, JSON.stringify(value));
      } catch {
        // The site works without storage; it only forgets.
      }
    },
  };
}

export const deviceStore = jsonStore("localStorage");
export const tabStore = jsonStore("sessionStorage");
