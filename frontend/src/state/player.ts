import { batch, signal } from "@preact/signals";
import { api, unwrap, withDeadline } from "../api/client";
import { ApiError } from "../api/errors";
import { once, orSaved } from "../api/retry";
import type { Player } from "../api/types";
import { deviceStore, playerStore, tabStore, unsentStore } from "../lib/storage";

/** Undefined until the server has said; null for a visitor who has not yet played. */
export const player = signal<Player | null | undefined>(undefined);

/** Counts the times that the player turned out to be somebody else, so that pages load again. */
export const playerChanges = signal(0);

/** Counts the sign-ins that have ended, so that what is held of each can be dropped. */
export const departures = signal(0);

/** Outlasts a reload, which would otherwise make a guest of somebody who was never asked. */
const UNANSWERED = "signedOut";

/** What happened to the sign-in elsewhere, until the player has taken note. */
export const signInNews = signal<"signed_out" | "guest_lost" | "signed_in" | undefined>(
  deviceStore.read(UNANSWERED) ? "signed_out" : undefined,
);

/** Who this browser last knew itself to be. */
const remembered = () => playerStore.read<Player>("self");

let revision = 0;

/** Whether `last` takes their games with them. A guest's stay, to become the account's. */
const leaves = (last: Player | null | undefined, next: Player | null) =>
  last && last.username !== next?.username && !(last.guest && next && !next.guest);

/** Take the server's word on who is playing. */
export function setPlayer(next: Player | null) {
  // Another tab may have been the first to hear, and this one may have stored more since.
  const hasLeftTab = leaves(player.value ?? remembered(), next);
  if (leaves(remembered() ?? player.value, next)) playerStore.clear();
  if (hasLeftTab || !next) tabStore.clear();
  // Other tabs hear of this through the storage event.
  playerStore.write("self", next ?? undefined);
  revision++;
  batch(() => {
    if (hasLeftTab) departures.value++;
    if (next && !next.guest) dismissSignInNews();
    player.value = next;
  });
}

/** The player has chosen to leave this browser, so nothing of theirs stays. */
export function forgetPlayer() {
  setPlayer(null);
  unsentStore.clear();
}

function newsOf(last: Player | null | undefined, next: Player | null) {
  if (next && !next.guest) return "signed_in";
  if (last) return last.guest ? "guest_lost" : "signed_out";
  return undefined;
}

/** Ask who is signed in, and break the news if it is not who it was. */
export async function refreshPlayer() {
  const asked = revision;
  const next = (await unwrap(api.GET("/api/v1/auth/session/", withDeadline()))).player;
  // This page has signed in or out since it asked.
  if (asked !== revision) return;
  const isFirst = player.value === undefined;
  const last = isFirst ? remembered() : player.value;
  // Had it been ended in this browser, nobody would be remembered.
  if (newsOf(remembered(), next) === "signed_out" && !next) deviceStore.write(UNANSWERED, true);
  batch(() => {
    setPlayer(next);
    if (last?.username === next?.username) return;
    const news = newsOf(last, next);
    if (!isFirst) playerChanges.value++;
    if (news && !(isFirst && news === "signed_in")) signInNews.value = news;
  });
}

const firstLoad = once(refreshPlayer);

/**
 * The current player or, without a connection, the last one. Await it before any POST: its first
 * call fetches the CSRF cookie.
 */
export async function loadPlayer(): Promise<Player | null> {
  // Asked again while it has yet to succeed, but waited for only while nothing is known.
  const known = firstLoad().then(() => player.value ?? null);
  if (player.value === undefined) {
    const found = await orSaved(known, remembered());
    if (player.value === undefined) player.value = found;
  } else {
    known.catch(() => {});
  }
  return player.value ?? null;
}

let joining: Promise<void> | undefined;

async function joinAsGuest() {
  // A second guest would replace the cookie of one that another tab has made meanwhile.
  await refreshPlayer();
  if (player.value) return;
  if (signInNews.value === "signed_out") throw new ApiError(401, { code: "signed_out" });
  setPlayer((await unwrap(api.POST("/api/v1/auth/guest/", { body: { cookie: true } }))).player);
}

/** Make a guest, unless somebody is signed in, or has yet to choose after being signed out. */
export async function ensurePlayer() {
  if (await loadPlayer()) return;
  joining ??= joinAsGuest().finally(() => {
    joining = undefined;
  });
  await joining;
}

export function dismissSignInNews() {
  deviceStore.write(UNANSWERED, undefined);
  signInNews.value = undefined;
}
