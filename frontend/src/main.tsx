import "./styles/index.css";
import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { ApiError } from "./api/errors";
import { withRetries } from "./api/retry";
import { keepSending } from "./game/sync/ongoing";
import { language, loadWords } from "./lib/words";
import { App } from "./shell/App";
import { workOffline } from "./shell/offline";
import { connectWhenNeeded } from "./state/live";
import { loadPlayer } from "./state/player";
import { settings } from "./state/settings";
import { followSite } from "./state/site";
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
followSite();
keepSending();
connectWhenNeeded();

document.documentElement.lang = language;
// With no words there is nothing to report a failure in, so it only tries again.
withRetries(() => loadWords("first").catch(() => Promise.reject(new ApiError(0)))).then(() =>
  render(<App />, document.getElementById("app") as HTMLElement),
);

// After the page's own files, which come first on a slow link. Without it the site needs a signal.
if (import.meta.env.PROD) addEventListener("load", () => workOffline().catch(() => {}));
