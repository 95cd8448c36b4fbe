import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { beforeEach, expect, test, vi } from "vitest";
import type { Game, Variant } from "../../api/types";
import { variants } from "../../state/variants";
import type { Session } from "../session";
import { readSaved, saveAnswer, savedGame } from "../storage/games";
import { sessionFor } from "./ongoing";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const gameNamed = (id: string) =>
  ({ id, variant: "classic", board: ["..."], seq: 0, status: "playing", result: null }) as Game;

async function isInMemory(session: WeakRef<Session>) {
  await new Promise((resolve) => setTimeout(resolve));
  collectGarbage();
  return session.deref() !== undefined;
}

const open = async (id: string) => new WeakRef(await sessionFor(gameNamed(id)));

beforeEach(() => {
  const items = new Map<string, string>();
  const listeners = new Set();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items.get(key),
    setItem: (key: string, text: string) => items.set(key, text),
    removeItem: (key: string) => items.delete(key),
  });
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("addEventListener", (_: string, listener: unknown) => listeners.add(listener));
  vi.stubGlobal("removeEventListener", (_: string, listener: unknown) =>
    listeners.delete(listener),
  );
  variants.value = [{ name: "classic" } as Variant];
});

test("a game stays in memory until it is over", async () => {
  const session = await open("won");
  expect(await isInMemory(session)).toBe(true);
  session.deref()?.queue.adopt({ ...gameNamed("won"), status: "won", result: {} } as Game);
  expect(await isInMemory(session)).toBe(false);
});

test("leafing through boards lets go of old games, but not of their pencil marks", async () => {
  const [plain, pencilled] = [await open("plain"), await open("pencilled")];
  pencilled.deref()?.pencil({ row: 0, col: 0 }, "red");
  for (let count = 0; count < 12; count++) await open(`leafed-${count}`);
  expect([await isInMemory(plain), await isInMemory(pencilled)]).toEqual([false, false]);
  expect(readSaved("plain", "answer")).toBeUndefined();
  expect(Object.values(readSaved("pencilled", "notes")?.pencilled ?? {})).toEqual(["red"]);
});

test("a race that a released page saved, with no source, is still a race", () => {
  saveAnswer({ ...gameNamed("old"), unranked_reason: "race" });
  expect(savedGame("old")?.source).toBe("race");
});
