// Part of the service worker. Where browsers allow it, a move never waits for the worker to wake.
addEventListener("install", (event) => {
  event.addRoutes?.([
    { condition: { urlPattern: "/api/v1/lessons/" }, source: "fetch-event" },
    { condition: { urlPattern: "/api/*" }, source: "network" },
  ]);
});
