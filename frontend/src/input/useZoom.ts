import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardApi } from "../board/api";
import { SMALLEST_CELL } from "../board/fit";
import type { Point } from "../board/model";
import { useShortcuts } from "./keys";

const LARGEST_CELL = 72;
/** Cells that are fitted at least this wide need no button for zooming. */
const FINGER_WIDE = 44;
const KEY_STEP = 1.25;
const BUTTON_STEP = 1.75;

function pinchOf({ touches }: TouchEvent) {
  const [a, b] = touches;
  if (!a || !b) return undefined;
  const centre = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 };
  return { centre, span: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) };
}

/** The cell size, as changed from `fitted` by a pinch, Ctrl and the wheel, keys or a button. */
export function useZoom(board: BoardApi | undefined, fitted: number) {
  const [factor, setFactor] = useState(1);
  const cellSize = Math.round(fitted * factor);
  const restoreAnchor = useRef<(() => void) | undefined>(undefined);

  const zoomBy = (step: number, around?: Point) => {
    if (!board) return;
    restoreAnchor.current = board.input.anchor(around);
    const [least, most] = [SMALLEST_CELL / fitted, Math.max(1, LARGEST_CELL / fitted)];
    setFactor((current) => Math.max(least, Math.min(most, current * step)));
  };

  useLayoutEffect(() => {
    restoreAnchor.current?.();
    restoreAnchor.current = undefined;
  }, [cellSize]);

  useLayoutEffect(() => {
    if (!board) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    let span = 0;
    const onTouch = (event: TouchEvent) => {
      const pinch = pinchOf(event);
      if (!pinch) return;
      if (event.cancelable) event.preventDefault();
      if (event.type === "touchmove" && span) zoomBy(pinch.span / span, pinch.centre);
      span = pinch.span;
    };
    const onWheel = (event: WheelEvent) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      const step = Math.max(1 / KEY_STEP, Math.min(KEY_STEP, 1 - event.deltaY / 100));
      zoomBy(step, { x: event.clientX, y: event.clientY });
    };
    board.input.events.addEventListener("touchstart", onTouch, options);
    board.input.events.addEventListener("touchmove", onTouch, options);
    board.input.events.addEventListener("wheel", onWheel, options);
    return () => listening.abort();
  }, [board, fitted]);

  useShortcuts({
    "+": () => zoomBy(KEY_STEP),
    "=": () => zoomBy(KEY_STEP),
    "-": () => zoomBy(1 / KEY_STEP),
    "0": () => setFactor(1),
  });

  const isZoomed = cellSize > fitted;
  return {
    cellSize,
    isZoomed,
    isOfUse: isZoomed || fitted < FINGER_WIDE,
    toggle: () => (isZoomed ? setFactor(1) : zoomBy(BUTTON_STEP)),
  };
}
