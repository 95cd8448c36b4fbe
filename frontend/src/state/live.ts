/** When the live connection is open: while a player has a game or a race in view. */
import { computed, effect, signal } from "@preact/signals";
import type { LiveSocket } from "../api/socket";
import { player } from "./player";

/** Outlasts the gap between two games, and a glance at another tab. */
const LINGER_MS = 10_000;

/** Undefined while HTTP has to do. */
export const live = signal<LiveSocket | undefined>(undefined);

const needs = signal(0);

/** Keep the connection open. Returns the way to stop. */
export function needLive() {
  needs.value = needs.peek() + 1;
  return () => {
    setTimeout(() => needs.value--, LINGER_MS);
  };
}

export function connectWhenNeeded() {
  const [isOnline, isShown] = [signal(navigator.onLine), signal(!document.hidden)];
  const look = () => {
    isOnline.value = navigator.onLine;
    isShown.value = !document.hidden;
  };
  addEventListener("online", look);
  addEventListener("offline", look);
  // A player may have only so many connections, and their idle tabs must not use them up.
  document.addEventListener("visibilitychange", () =>
    setTimeout(look, document.hidden ? LINGER_MS : 0),
  );
  // A connection stays the player's who opened it, so another name needs another.
  const owner = computed(
    () => needs.value > 0 && isOnline.value && isShown.value && player.value?.username,
  );
  effect(() => {
    if (!owner.value) return;
    let isWanted = true;
    // Loaded late, to be no part of the wait for the first board.
    import("../api/socket").then(
      ({ LiveSocket }) => {
        if (isWanted)
          live.value = new LiveSocket(`${location.origin.replace("http", "ws")}/api/v1/live/`);
      },
      () => {},
    );
    return () => {
      isWanted = false;
      live.peek()?.close();
      live.value = undefined;
    };
  });
}
