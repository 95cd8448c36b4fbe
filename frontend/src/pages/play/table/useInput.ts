import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardApi } from "../../../board/api";
import type { Seat } from "../../../game/seat";
import type { Session } from "../../../game/session";
import { listenToKeys } from "../../../input/keys";
import { heldPencil, withPencil } from "../../../input/pencil";
import { listenToPointers } from "../../../input/pointers";
import { playSound, withSounds } from "../../../input/sounds";

/** Connects a board to a seat: gestures go in, pressed cells come out. */
export function useInput(board: BoardApi | undefined, seat: Seat) {
  useLayoutEffect(() => {
    if (!board) return;
    const { input } = board;
    const listening = new AbortController();
    const game = withPencil(withSounds(seat), seat);
    listenToPointers(input, game, listening.signal);
    listenToKeys(input, game, listening.signal);
    const subscriptions = [
      // Straight to the board: a press waits for no component to render.
      seat.sunk.subscribe((cells) => input.press(cells)),
      seat.pencilled.subscribe((marks) => input.pencil(marks)),
      seat.falseStarts.subscribe((count) => {
        const start = seat.session.value?.game.start;
        if (count && start) input.nudge(start);
      }),
    ];
    return () => {
      listening.abort();
      for (const unsubscribe of subscriptions) unsubscribe();
      input.press([]);
    };
  }, [board, seat]);

  const session = seat.session.value;
  useLayoutEffect(() => {
    const start = session?.awaitsStartCell && session.game.start;
    if (!board || !start) return;
    board.input.moveCursor(start);
    board.bringIntoView([start]);
  }, [board, session]);

  useLayoutEffect(() => {
    heldPencil.value = null;
    let before = session?.game.status;
    return effect(() => {
      const status = session?.game.status;
      // A game that was already over when it was opened makes no sound.
      if (status !== before && (status === "won" || status === "lost")) playSound(status);
      before = status;
    });
  }, [session]);
}

/**
 * Wraps an action, such as Start or Resume, whose button then goes away. If it was pressed by
 * keyboard, the focus moves to the board: now, and again once `live` is the game that it led to.
 */
export function useFocusHandover(board: BoardApi | undefined, live: Session | undefined) {
  const isOwed = useRef(false);
  useLayoutEffect(() => {
    if (!isOwed.current || !board || !live) return;
    board.focus();
    // A shaped board is built a moment after its game has come.
    isOwed.current = document.activeElement === document.body;
  }, [board, live]);

  return (act: () => void) => (byKeyboard: boolean) => {
    isOwed.current = byKeyboard;
    if (byKeyboard) board?.focus();
    act();
  };
}
