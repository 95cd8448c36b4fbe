import { useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router, useLocation } from "preact-iso/router";
import { useScrollMemory } from "../lib/history";
import { t } from "../lib/words";
import { PlayPage } from "../pages/play/PlayPage";
import { Failure } from "../ui/States";
import { Toast } from "../ui/Toast";
import { Header } from "./Header";
import { lazy } from "./lazy";
import { SignInNotice } from "./SignInNotice";
import { SiteLinks } from "./SiteLinks";
import { SiteNotice } from "./SiteNotice";
import { UpdateNotice } from "./UpdateNotice";

/** Links to anything else are the server's own pages, and load in the ordinary way. */
const OWN_ADDRESSES = /^\/(?!api\/|admin\/)/;

/** Most visits begin on the play page, so the first script has that and not even a list of others. */
const PLAY_ADDRESSES = /^\/(play\/[^/]+\/[^/]+)?$/;
const OtherPages = lazy(() => import("./routes"));

function Pages() {
  const { url, path } = useLocation();
  useScrollMemory(url);
  const [error] = useErrorBoundary(reportError);
  if (error) return <Failure error={error} onRetry={() => location.reload()} />;
  if (!PLAY_ADDRESSES.test(path)) return <OtherPages />;
  return (
    <Router>
      <Route path="/" component={PlayPage} />
      {/* Also /play/shared/{puzzle} and /play/game/{id}. */}
      <Route path="/play/:variant/:level" component={PlayPage} />
    </Router>
  );
}

export function App() {
  return (
    <LocationProvider scope={OWN_ADDRESSES}>
      <a class="button skip" href="#main">
        {t("shell-skip")}
      </a>
      <SiteNotice />
      <Header />
      <main id="main" tabIndex={-1}>
        <Pages />
      </main>
      <footer class="footer">
        <SiteLinks />
      </footer>
      <SignInNotice />
      <UpdateNotice />
      <Toast />
    </LocationProvider>
  );
}
