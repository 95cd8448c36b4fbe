import type { Cell } from "../board/geometry";
import type { BoardGrid } from "../board/grid";
import type { Session } from "../game/session";
import { settings } from "../state/settings";
import { holdRing } from "./holdRing";
import { LEFT, MouseGestures, RIGHT } from "./mouse";
import { TouchGestures } from "./touch";

const LEFT_AND_RIGHT = 0b11;

const pointOf = (event: PointerEvent) => ({ x: event.clientX, y: event.clientY });
const isFinger = (event: PointerEvent) => ["touch", "pen"].includes(event.pointerType);

/** Play a session with mouse and touch, until `signal` aborts. */
export function listenToPointers(grid: BoardGrid, session: Session, signal: AbortSignal) {
  const mouse = new MouseGestures(session, () => settings.value.pressFollows);
  const touch = new TouchGestures(session, {
    ...holdRing(),
    delayMs: () => settings.value.holdMs,
    appliesTo: (cell) => session.resolve("hold", cell) !== null,
  });
  // On the window, because a press can end, and a second finger can land, anywhere.
  const on = <Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ) => addEventListener(name, listener, { signal, capture: true });
  // Browsers follow a touch with pretend mouse events, which must not play it a second time.
  let usingFinger = false;
  let lastPressWasOnBoard = false;

  const takeOver = (cell: Cell) => {
    // The cursor follows but is put away, so that a stray key cannot act on an unseen cell.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    grid.moveCursor(cell);
  };

  on("pointerdown", (event) => {
    const cell = grid.cellAt(event.target);
    usingFinger = isFinger(event);
    lastPressWasOnBoard = cell !== null;
    if (!usingFinger) return;
    if (!cell || !event.isPrimary) return touch.cancel();
    takeOver(cell);
    touch.down(cell, pointOf(event), event.timeStamp);
  });
  on("pointermove", (event) => isFinger(event) && touch.move(pointOf(event)));
  on("pointerup", (event) => isFinger(event) && touch.up(pointOf(event), event.timeStamp));
  on("pointercancel", (event) => touch.panned(event.timeStamp));
  on("scroll", (event) => touch.scrolled(event.timeStamp));

  // Mouse events, unlike pointer events, report each button of a chord on its own.
  on("mousedown", (event) => {
    const cell = grid.cellAt(event.target);
    if (!cell) return;
    event.preventDefault();
    if (usingFinger) return;
    takeOver(cell);
    const button = event.button === LEFT && event.ctrlKey ? RIGHT : event.button;
    mouse.down(button, (event.buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT, cell);
  });
  on("mousemove", (event) => mouse.move(grid.cellAt(event.target)));
  on("mouseup", (event) => mouse.up(grid.cellAt(event.target)));
  grid.root.addEventListener("mouseleave", () => mouse.cancel(), { signal });

  // Never a move: only some phones send it for a long press, and Windows sends it on release.
  on("contextmenu", (event) => {
    if (lastPressWasOnBoard || grid.cellAt(event.target)) event.preventDefault();
  });

  const cancel = () => {
    mouse.cancel();
    touch.cancel();
  };
  addEventListener("blur", cancel, { signal });
  signal.addEventListener("abort", cancel);
}
