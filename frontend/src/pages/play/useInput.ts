import { useLayoutEffect } from "preact/hooks";
import type { BoardApi } from "../../board/api";
import type { Session } from "../../game/session";
import { listenToKeys } from "../../input/keys";
import { listenToPointers } from "../../input/pointers";

/** Connects a board to a game: gestures go in, pressed cells come out. */
export function useInput(board: BoardApi | undefined, session: Session | undefined) {
  useLayoutEffect(() => {
    if (!board || !session) return;
    const { input } = board;
    const listening = new AbortController();
    listenToPointers(input, session, listening.signal);
    listenToKeys(input, session, listening.signal);

    const { start, status } = session.game;
    if (start && status === "ready") {
      input.moveCursor(start);
      board.bringIntoView([start]);
    }
    const subscriptions = [
      // Straight to the board: a press waits for no component to render.
      session.sunk.subscribe((cells) => input.press(cells)),
      session.falseStarts.subscribe((count) => count && start && input.nudge(start)),
    ];
    return () => {
      listening.abort();
      for (const unsubscribe of subscriptions) unsubscribe();
      input.press([]);
    };
  }, [board, session]);
}
