// Part of the service worker. Where browsers allow it, a move never waits for the worker to wake.
addEventListener("install", (event) => {
  event.addRoutes?.([
    { condition: { urlPattern: "/api/v1/lessons/" }, source: "fetch-event" },
    { condition: { urlPattern: "/api/*" }, source: "network" },
  ]);
});

// A new build needs its own words, even if its first start is offline.
addEventListener("install", (event) => {
  event.waitUntil(caches.open("messages").then(async (kept) => kept.addAll(await kept.keys())));
});
