/** The page's side of the service worker, which vite.config.ts describes. */
import { computed, signal } from "@preact/signals";
import { api } from "../api/client";
import { stockEveryVariant } from "../game/practice/stock";
import { isPlaying } from "../game/sync/ongoing";
import { fetchWords, language } from "../lib/words";
import { player } from "../state/player";
import { loadVariants } from "../state/variants";
import { fetchLazyParts } from "./lazy";

const CHECK_EVERY_MS = 3_600_000;
const STOCK_AGAIN_MS = 5000;
const PLAYING = "surefoot.playing";

/** A newer build than this page's has taken over, and a reload would show it. */
export const isStale = signal(false);

/** Tells the other tabs of a game in this one, whose scripts a new worker would delete. */
function holdLockWhilePlaying() {
  let release = () => {};
  isPlaying.subscribe((playing) => {
    release();
    if (!playing) return;
    const over = new Promise<void>((resolve) => {
      release = resolve;
    });
    navigator.locks.request(PLAYING, { mode: "shared" }, () => over);
  });
}

/** Lets a waiting worker take over, once no tab has a game in play. */
function admit(registration: ServiceWorkerRegistration) {
  // The very first worker has nobody to wait for.
  if (!registration.waiting || !registration.active) return;
  navigator.locks.request(PLAYING, async () => {
    const { pending = [] } = await navigator.locks.query();
    const hasBegunSince = pending.some(({ name, mode }) => name === PLAYING && mode === "shared");
    if (hasBegunSince) admit(registration);
    else registration.waiting?.postMessage({ type: "SKIP_WAITING" });
  });
}

/** The worker keeps the words and the lessons only once it has seen them go by. */
async function stock() {
  await Promise.all([api.GET("/api/v1/lessons/"), fetchWords("first"), fetchWords("rest")]);
  // A new build fetches again whatever words are kept, so those of another language go.
  const kept = await caches.open("messages");
  const others = (await kept.keys()).filter(({ url }) => !url.includes(`/messages/${language}/`));
  await Promise.all(others.map((request) => kept.delete(request)));
  document.documentElement.dataset.offline = "ready";
}

/** The server may have no Tessera to spare just now, so it is asked again, ever more seldom. */
async function stockPractice(waitMs = STOCK_AGAIN_MS) {
  const isStocked = await loadVariants().then(stockEveryVariant, () => false);
  if (!isStocked && player.value && waitMs < CHECK_EVERY_MS) {
    setTimeout(stockPractice, waitMs, 2 * waitMs);
  }
}

export async function workOffline() {
  // Plain HTTP has no service workers, but for localhost. The open page must still outlast a gap.
  const workers = navigator.serviceWorker;
  if (!workers) return void (await fetchLazyParts());
  holdLockWhilePlaying();
  let isControlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    isStale.value = isControlled;
    isControlled = true;
    stock().catch(() => {});
  });
  if (isControlled) stock().catch(() => {});

  const registration = await workers.register("/sw.js");
  // Only a player is given boards.
  computed(() => Boolean(player.value)).subscribe((isPlayer) => isPlayer && stockPractice());
  const watch = () =>
    registration.installing?.addEventListener("statechange", () => admit(registration));
  registration.addEventListener("updatefound", watch);
  watch();
  const check = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  setInterval(check, CHECK_EVERY_MS);
  admit(registration);
}
