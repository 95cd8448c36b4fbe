import type { ComponentType } from "preact";
import { Route, Router } from "preact-iso/router";
import { once } from "../api/retry";
import { loadWords } from "../lib/words";
import { lazy } from "./lazy";
import { NotFound } from "./NotFound";

const loadOtherWords = once(() => loadWords("rest"));

const lazyPage = (load: () => Promise<{ default: ComponentType }>) =>
  lazy(async () => (await Promise.all([load(), loadOtherWords()]))[0]);

/** All but the play page. The server keeps its own list of addresses, in config/site_urls.py. */
const ROUTES: Record<string, ComponentType> = {
  "/account": lazyPage(() => import("../pages/account/AccountPage")),
  "/campaign/:slug?": lazyPage(() => import("../pages/puzzles/CollectionPage")),
  "/daily": lazyPage(() => import("../pages/daily/DailyPage")),
  "/designs": lazyPage(() => import("../pages/gallery/GalleryPage")),
  "/designs/:id": lazyPage(() => import("../pages/gallery/DesignPage")),
  "/games/:id": lazyPage(() => import("../pages/game/GamePage")),
  "/leaderboards": lazyPage(() => import("../pages/leaderboards/LeaderboardsPage")),
  "/learn/:chapter?/:technique?": lazyPage(() => import("../pages/learn/LearnPage")),
  "/pages/:slug": lazyPage(() => import("../pages/site/SitePage")),
  "/practice/:variant?/:level?": lazyPage(() => import("../pages/play/practice/PracticePage")),
  "/players": lazyPage(() => import("../pages/players/PlayersPage")),
  "/players/:name": lazyPage(() => import("../pages/players/PlayerPage")),
  "/profile": lazyPage(() => import("../pages/profile/ProfilePage")),
  "/puzzles": lazyPage(() => import("../pages/puzzles/PuzzlesPage")),
  "/leaderboards/races": lazyPage(() => import("../pages/race/RaceRatings")),
  "/races": lazyPage(() => import("../pages/race/RacesPage")),
  "/races/:id": lazyPage(() => import("../pages/race/RacePage")),
  "/reset": lazyPage(() => import("../pages/account/ResetPage")),
  "/train": lazyPage(() => import("../pages/train/TrainPage")),
  "/train/analysis": lazyPage(() => import("../pages/train/analysis/AnalysisPage")),
  "/train/drills": lazyPage(() => import("../pages/train/DrillsPage")),
  "/train/insights": lazyPage(() => import("../pages/train/InsightsPage")),
  "/train/mistakes": lazyPage(() => import("../pages/train/DrillsPage")),
  "/train/replays": lazyPage(() => import("../pages/train/ReplaysPage")),
  "/train/rush": lazyPage(() => import("../pages/train/RushPage")),
  "/workshop/:id?": lazyPage(() => import("../pages/workshop/WorkshopPage")),
};

export default function OtherPages() {
  const routes = Object.entries(ROUTES).map(([path, page]) => (
    <Route path={path} component={page} />
  ));
  return <Router>{[...routes, <Route default component={NotFound} />]}</Router>;
}
