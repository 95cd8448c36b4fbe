import type { BoardInput, Total } from "../board/api";
import { type Cell, distance, type Point } from "../board/model";
import { settings } from "../state/settings";
import { holdRing } from "./holdRing";
import { LEFT, MouseGestures, RIGHT } from "./mouse";
import type { Playable } from "./playable";
import { SLOP_PX, TouchGestures } from "./touch";

const LEFT_AND_RIGHT = 0b11;
const BARREL = 0b10;

const pointOf = (event: PointerEvent) => ({ x: event.clientX, y: event.clientY });
const isFinger = (event: PointerEvent) => ["touch", "pen"].includes(event.pointerType);

/** Play with mouse, touch and pen, until `signal` aborts. */
export function listenToPointers(board: BoardInput, game: Playable, signal: AbortSignal) {
  const mouse = new MouseGestures(game, () => settings.value.pressFollows);
  const touch = new TouchGestures(game, {
    ...holdRing(),
    delayMs: () => settings.value.holdMs,
    appliesTo: (cell) => game.resolve("hold", cell) !== null,
  });
  // On the window, because a press can end, and a second finger can land, anywhere.
  const on = <Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ) => addEventListener(name, listener, { signal, capture: true });
  const cellOf = (event: Event) => board.targetOf(event).cell ?? null;
  // Browsers follow a touch with pretend mouse events, which must not play it a second time.
  let usingFinger = false;
  let lastPressWasOnBoard = false;
  let pressedTotal: { total: Total; from: Point } | undefined;
  /** A finger cannot hover, so its first touch on a total only shows what that counts. */
  let shownTotal: Total | undefined;

  const takeOver = (cell: Cell) => {
    // The cursor follows but is put away, so that a stray key cannot act on an unseen cell.
    board.hideCursor();
    board.moveCursor(cell);
  };

  on("pointerdown", (event) => {
    const { cell, total } = board.targetOf(event);
    const isPlain =
      event.isPrimary &&
      event.button === LEFT &&
      !event.ctrlKey &&
      !touch.isCoasting(event.timeStamp);
    usingFinger = isFinger(event);
    lastPressWasOnBoard = Boolean(cell ?? total);
    pressedTotal = total && isPlain ? { total, from: pointOf(event) } : undefined;
    if (total !== shownTotal) shownTotal = undefined;
    if (!usingFinger) return;
    touch.cancel();
    if (!cell || !event.isPrimary) return;
    takeOver(cell);
    if (event.buttons & BARREL) game.act("mark", cell);
    else if (event.button === LEFT) touch.down(cell, pointOf(event), event.timeStamp);
  });
  on("pointermove", (event) => {
    if (!isFinger(event)) return;
    touch.move(pointOf(event));
    // A barrel button that is pressed once the tip is down comes as a move.
    if (event.button === RIGHT && event.buttons & BARREL) touch.mark();
  });
  on("pointerup", (event) => {
    if (isFinger(event)) touch.up(pointOf(event), event.timeStamp);
    const { total, from } = pressedTotal ?? {};
    pressedTotal = undefined;
    if (total?.mines === undefined || !from || distance(from, pointOf(event)) > SLOP_PX) return;
    if (!isFinger(event) || total === shownTotal) game.openRest(total.cells, total.mines);
    shownTotal = total;
  });
  on("pointercancel", (event) => {
    pressedTotal = undefined;
    touch.panned(event.timeStamp);
  });
  on("scroll", (event) => touch.scrolled(event.timeStamp));
  // Or a touch on the board's edge would also click a button that the browser finds nearby.
  on("touchend", (event) => lastPressWasOnBoard && event.cancelable && event.preventDefault());

  // Mouse events, unlike pointer events, report each button of a chord on its own.
  on("mousedown", (event) => {
    const cell = cellOf(event);
    if (!cell) return;
    event.preventDefault();
    if (usingFinger) return;
    takeOver(cell);
    const button = event.button === LEFT && event.ctrlKey ? RIGHT : event.button;
    mouse.down(button, (event.buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT, cell);
  });
  on("mousemove", (event) => mouse.move(cellOf(event)));
  on("mouseup", (event) => mouse.up(cellOf(event)));
  board.events.addEventListener("mouseleave", () => mouse.cancel(), { signal });

  // Never a move: only some phones send it for a long press, and Windows sends it on release.
  on("contextmenu", (event) => {
    if (lastPressWasOnBoard || cellOf(event)) event.preventDefault();
  });

  const cancel = () => {
    mouse.cancel();
    touch.cancel();
  };
  addEventListener("blur", cancel, { signal });
  signal.addEventListener("abort", cancel);
}
