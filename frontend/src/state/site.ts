/** What the operator has made of the site: its name, its links and any notice. */
import { effect, signal } from "@preact/signals";
import { api, unwrap, withDeadline } from "../api/client";
import type { Schemas } from "../api/types";
import { siteName } from "../lib/dom";
import { deviceStore } from "../lib/storage";

const ASK_EVERY_MS = 300_000;

/** As at the last visit, until the server has answered. */
export const site = signal(deviceStore.read<Schemas["Site"]>("site"));

export const logo = () => site.value?.logo ?? "/icon.svg";

async function refresh() {
  site.value = await unwrap(api.GET("/api/v1/site/", withDeadline()));
  deviceStore.write("site", site.value);
}

export function followSite() {
  // The document may be the service worker's copy, which is older than any change.
  effect(() => {
    if (!site.value) return;
    siteName.value = site.value.name;
    document.querySelector("link[rel=icon]")?.setAttribute("href", logo());
  });
  const ask = () => document.hidden || refresh().catch(() => {});
  ask();
  document.addEventListener("visibilitychange", ask);
  setInterval(ask, ASK_EVERY_MS);
}
