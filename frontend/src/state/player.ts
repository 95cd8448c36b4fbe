import { signal } from "@preact/signals";
import { api, unwrap } from "../api/client";
import type { Player } from "../api/types";
import { once } from "../lib/once";

/** Undefined until the server has said; null for a visitor who has not yet played. */
export const player = signal<Player | null | undefined>(undefined);

export async function refreshPlayer() {
  player.value = (await unwrap(api.GET("/api/v1/auth/session/"))).player;
}

const firstLoad = once(refreshPlayer);

/** The current player. Await it before any POST: its first call fetches the CSRF cookie. */
export async function loadPlayer(): Promise<Player | null> {
  await firstLoad();
  return player.value ?? null;
}

let joining: Promise<void> | undefined;

async function joinAsGuest() {
  // A second guest would replace the cookie of one that another tab has made meanwhile.
  await refreshPlayer();
  player.value ??= (
    await unwrap(api.POST("/api/v1/auth/guest/", { body: { cookie: true } }))
  ).player;
}

/** Make a guest, unless somebody is signed in. */
export async function ensurePlayer() {
  if (await loadPlayer()) return;
  joining ??= joinAsGuest().finally(() => {
    joining = undefined;
  });
  await joining;
}
