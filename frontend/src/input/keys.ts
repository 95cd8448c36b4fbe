import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardInput, Target } from "../board/api";
import { isOpenKey, keyName, stepOf } from "../board/keys";
import { sameCell } from "../board/model";
import { t } from "../lib/words";
import { settings } from "../state/settings";
import { toast } from "../ui/Toast";
import type { Playable } from "./playable";

/** A key's name in lower case, or nothing if the key is the browser's, a field's or a dialog's. */
function shortcutOf(event: KeyboardEvent): string | undefined {
  const key = keyName(event);
  const isTyping =
    event.target instanceof Element && event.target.matches("input, select, textarea");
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

/** Where the mouse last was. It outlives a board, since a new game can start under a still mouse. */
let lastMove: PointerEvent | undefined;

/**
 * Play from the keyboard, until `signal` aborts. A key acts only where the player is looking: at a
 * cursor that is on show, or with that setting, under the mouse.
 */
export function listenToKeys(board: BoardInput, game: Playable, signal: AbortSignal) {
  let wasPressed = false;
  /** Focus that the player has moved by key wins over the pointer, until the mouse moves on. */
  let isSteered = false;
  const hasFocus = () => board.focused() !== undefined;
  const underMouse = () =>
    lastMove ? board.targetAt({ x: lastMove.clientX, y: lastMove.clientY }) : {};

  const play = (intent: "open" | "mark", { cell, total }: Target) => {
    if (cell) game.act(intent, cell);
    else if (total?.mines !== undefined && intent === "open")
      game.openRest(total.cells, total.mines);
  };

  const onKey = (event: KeyboardEvent) => {
    const key = shortcutOf(event);
    const intent = key && (isOpenKey(event) ? "open" : key === "f" && "mark");
    if (key === "tab" || key === "t" || stepOf(event)) isSteered = true;
    if (key === "n" || key === "f2") isSteered = false;
    if (key?.startsWith("arrow") && !hasFocus()) {
      // The first arrow only shows where the cursor is.
      event.preventDefault();
      board.moveCursor(board.cursor, true);
    }
    if (!intent) return;
    const [focused, pointed] = [board.focused(), underMouse()];
    const isOnPage = event.target === document.body;
    const isPointing = pointed.cell || pointed.total;
    const actsAtPointer = isPointing && settings.value.keysAtPointer && !(isSteered && !isOnPage);
    // Otherwise Space and Enter belong to a button or a link that has the focus.
    if (intent === "open" && !focused && !actsAtPointer && !isOnPage) return;
    event.preventDefault();
    if (event.repeat) return;
    if (actsAtPointer) play(intent, pointed);
    else if (focused && board.showsFocus()) play(intent, focused);
    else if (!focused && (isPointing || wasPressed)) toast(t("tools-no-cursor"));
    else board.moveCursor(board.cursor, true);
  };

  // The eye goes with the mouse, so a cursor that it has left behind is put away.
  const onMove = (event: PointerEvent) => {
    if (event.pointerType === "touch") return;
    const before = (isSteered || hasFocus()) && underMouse();
    lastMove = event;
    const { cell } = board.targetOf(event);
    const hasLeft = before && cell && !sameCell(cell, before.cell) && !sameCell(cell, board.cursor);
    if (!hasLeft) return;
    isSteered = false;
    if (hasFocus()) board.hideCursor();
  };
  const onPress = () => {
    wasPressed = true;
  };
  const onLeave = () => {
    lastMove = undefined;
  };

  addEventListener("keydown", onKey, { signal });
  addEventListener("pointermove", onMove, { signal });
  document.documentElement.addEventListener("mouseleave", onLeave, { signal });
  board.events.addEventListener("pointerdown", onPress, { signal });
}
