import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SMALLEST_CELL } from "../board/fit";
import type { BoardGrid } from "../board/grid";
import { useShortcuts } from "./keys";
import type { Point } from "./touch";

const LARGEST_CELL = 72;
const KEY_STEP = 1.25;
const BUTTON_STEP = 1.75;

function pinchOf({ touches }: TouchEvent) {
  const [a, b] = touches;
  if (!a || !b) return undefined;
  const centre = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 };
  return { centre, span: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) };
}

/** The cell size, as changed from `fitted` by a pinch, Ctrl and the wheel, keys or a button. */
export function useZoom(grid: BoardGrid | undefined, fitted: number) {
  const [factor, setFactor] = useState(1);
  const cellSize = Math.round(fitted * factor);
  const scroller = grid?.root.closest(".board");
  /** The spot to keep still: where it is on screen, and how far across the board it lies. */
  const anchor = useRef<{ at: Point; share: Point } | null>(null);

  const zoomBy = (step: number, around?: Point) => {
    if (!grid || !scroller) return;
    const view = scroller.getBoundingClientRect();
    const at = around ?? { x: view.x + view.width / 2, y: view.y + view.height / 2 };
    const { x, y, width, height } = grid.root.getBoundingClientRect();
    anchor.current = { at, share: { x: (at.x - x) / width, y: (at.y - y) / height } };
    const [least, most] = [SMALLEST_CELL / fitted, LARGEST_CELL / fitted];
    setFactor((current) => Math.max(least, Math.min(most, current * step)));
  };

  useLayoutEffect(() => {
    if (!grid || !anchor.current) return;
    const { at, share } = anchor.current;
    const { x, y, width, height } = grid.root.getBoundingClientRect();
    scroller?.scrollBy(x + share.x * width - at.x, y + share.y * height - at.y);
    anchor.current = null;
  }, [cellSize]);

  useLayoutEffect(() => {
    if (!grid) return;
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
    grid.root.addEventListener("touchstart", onTouch, options);
    grid.root.addEventListener("touchmove", onTouch, options);
    grid.root.addEventListener("wheel", onWheel, options);
    return () => listening.abort();
  }, [grid, fitted]);

  useShortcuts({
    "+": () => zoomBy(KEY_STEP),
    "=": () => zoomBy(KEY_STEP),
    "-": () => zoomBy(1 / KEY_STEP),
    "0": () => setFactor(1),
  });

  const isZoomed = cellSize > fitted;
  return { cellSize, isZoomed, toggle: () => (isZoomed ? setFactor(1) : zoomBy(BUTTON_STEP)) };
}
