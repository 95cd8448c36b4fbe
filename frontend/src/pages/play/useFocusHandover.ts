import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardApi } from "../../board/api";
import type { Session } from "../../game/session";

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
