import type { ComponentType } from "preact";
import { PlayPage } from "../pages/play/PlayPage";

/** The play page is in the first script, since most visits begin there. Others use `lazyPage`. */
export const ROUTES: Record<string, ComponentType> = {
  "/": PlayPage,
  "/play/:variant/:level": PlayPage,
};
