import { useLayoutEffect } from "preact/hooks";
import type { BoardGrid } from "../../board/grid";
import type { Session } from "../../game/session";
import { followWithCrosshair } from "../../input/crosshair";
import { listenToKeys } from "../../input/keys";
import { listenToPointers } from "../../input/pointers";
import { settings } from "../../state/settings";

const NUDGE = { scale: [1, 0.6, 1, 0.8, 1] };

/** Connects a board's elements to a game: gestures go in, pressed cells come out. */
export function useInput(grid: BoardGrid | undefined, session: Session | undefined) {
  const { crosshair } = settings.value;
  useLayoutEffect(() => {
    if (!grid || !session) return;
    const listening = new AbortController();
    listenToPointers(grid, session, listening.signal);
    listenToKeys(grid, session, listening.signal);
    if (crosshair) followWithCrosshair(grid, listening.signal);

    const { start, status } = session.game;
    if (start && status === "ready") {
      grid.moveCursor(start);
      grid.scrollTo(start);
    }
    const subscriptions = [
      // Straight to the elements: a press waits for no component to render.
      session.sunk.subscribe((cells) => grid.decorate("sunk", cells)),
      session.falseStarts.subscribe((count) => {
        if (!count || !start || matchMedia("(prefers-reduced-motion)").matches) return;
        grid.element(start)?.animate(NUDGE, 450);
      }),
    ];
    return () => {
      listening.abort();
      for (const unsubscribe of subscriptions) unsubscribe();
      grid.decorate("sunk", []);
    };
  }, [grid, session, crosshair]);
}
