// Runs before the first paint, so that a chosen theme never flashes the system's.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage["surefoot.settings"]).theme;
} catch {
  // Nothing is saved, or storage is blocked: follow the system.
}
