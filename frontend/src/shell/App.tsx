import { useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router, useLocation } from "preact-iso/router";
import { useScrollMemory } from "../lib/history";
import { t } from "../lib/words";
import { Failure } from "../ui/States";
import { Toast } from "../ui/Toast";
import { Header } from "./Header";
import { NotFound } from "./NotFound";
import { ROUTES } from "./routes";
import { SignInNotice } from "./SignInNotice";
import { SiteLinks } from "./SiteLinks";
import { SiteNotice } from "./SiteNotice";
import { UpdateNotice } from "./UpdateNotice";

/** Links to anything else are the server's own pages, and load in the ordinary way. */
const OWN_ADDRESSES = /^\/(?!api\/|admin\/)/;

function Pages() {
  useScrollMemory(useLocation().url);
  const [error] = useErrorBoundary(reportError);
  if (error) return <Failure error={error} onRetry={() => location.reload()} />;
  const routes = Object.entries(ROUTES).map(([path, page]) => (
    <Route path={path} component={page} />
  ));
  return <Router>{[...routes, <Route default component={NotFound} />]}</Router>;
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
