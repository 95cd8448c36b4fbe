import "./styles/index.css";
import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { keepSending } from "./game/sync/ongoing";
import { App } from "./shell/App";
import { workOffline } from "./shell/offline";
import { connectWhenNeeded } from "./state/live";
import { loadPlayer } from "./state/player";
import { settings } from "./state/settings";
import { loadVariants } from "./state/variants";

const theme = computed(() => settings.value.theme);
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const root = document.documentElement;
  root.dataset.theme = theme.value;
  // Colours the browser's own bars.
  const { backgroundColor } = getComputedStyle(root);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
}

effect(applyTheme);
systemIsDark.addEventListener("change", applyTheme);

// An early start. A page that needs either asks again, and reports a failure.
Promise.allSettled([loadPlayer(), loadVariants()]);
keepSending();
connectWhenNeeded();

render(<App />, document.getElementById("app") as HTMLElement);

// After the page's own files, which come first on a slow link. Without it the site needs a signal.
if (import.meta.env.PROD) addEventListener("load", () => workOffline().catch(() => {}));
