import { useLayoutEffect, useRef } from "preact/hooks";
import { isOpenKey } from "../board/cursor";
import type { BoardGrid } from "../board/grid";
import type { Session } from "../game/session";

/** A key's name in lower case, or nothing if the key is the browser's, a field's or a dialog's. */
function shortcutOf(event: KeyboardEvent): string | undefined {
  const key = event.key.toLowerCase();
  const isTyping = event.target instanceof HTMLInputElement;
  const isCommand = event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z");
  return isTyping || isCommand || document.querySelector("dialog[open]") ? undefined : key;
}

export function useShortcuts(actions: Record<string, () => void>) {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const action = latest.current[shortcutOf(event) ?? ""];
      if (!action) return;
      event.preventDefault();
      if (!event.repeat) action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** Play a session from the keyboard, until `signal` aborts. */
export function listenToKeys(grid: BoardGrid, session: Session, signal: AbortSignal) {
  const listener = (event: KeyboardEvent) => {
    const key = shortcutOf(event);
    if (!key) return;
    const intent = isOpenKey(event) ? "open" : key === "f" ? "mark" : undefined;
    const cell = grid.cellAt(event.target);
    if (cell && intent) {
      event.preventDefault();
      grid.moveCursor(cell);
      if (!event.repeat) session.act(intent, cell);
    } else if (!cell && (key.startsWith("arrow") || (intent && event.target === document.body))) {
      // The first key only shows where the cursor is.
      event.preventDefault();
      grid.moveCursor(grid.cursor, true);
    }
  };
  addEventListener("keydown", listener, { signal });
}
