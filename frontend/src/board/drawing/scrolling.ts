import type { Point } from "../model";

/** A scroller can stop a fraction of a pixel short of its end. */
const SLACK_PX = 1;

function union(a: DOMRect, b: DOMRect) {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  const [right, bottom] = [Math.max(a.right, b.right), Math.max(a.bottom, b.bottom)];
  return new DOMRect(left, top, right - left, bottom - top);
}

/** The part of a scroller that shows cells: inside its frame, and clear of what is pinned. */
export function windowOf(scroller: Element, pinned: Point) {
  const { x, y } = scroller.getBoundingClientRect();
  const { clientLeft, clientTop, clientWidth, clientHeight } = scroller;
  const [width, height] = [clientWidth - pinned.x, clientHeight - pinned.y];
  return new DOMRect(x + clientLeft + pinned.x, y + clientTop + pinned.y, width, height);
}

/** How far to scroll along one axis, to show a stretch with up to `margin` beyond it. */
function shift(from: number, length: number, start: number, room: number, margin: number) {
  const spare = Math.max(0, Math.min(margin, (room - length) / 2));
  if (from < start - SLACK_PX) return from - start - spare;
  const over = from + length - start - room;
  return over > SLACK_PX ? over + spare : 0;
}

/** Scroll no further than it takes to show the first box, and each later one that still fits. */
export function scrollToShow(scroller: Element, view: DOMRect, boxes: readonly DOMRect[]) {
  const [first] = boxes;
  if (!first) return;
  const { x, y, width, height } = boxes.reduce((shown, box) => {
    const both = union(shown, box);
    return both.width <= view.width && both.height <= view.height ? both : shown;
  });
  scroller.scrollBy(
    shift(x, width, view.x, view.width, first.width),
    shift(y, height, view.y, view.height, first.height),
  );
}

/** The sides of a scroller beyond which there is more. */
export function sidesWithMore(scroller: Element) {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = scroller;
  const hidden = {
    top: scrollTop,
    right: scrollWidth - clientWidth - scrollLeft,
    bottom: scrollHeight - clientHeight - scrollTop,
    left: scrollLeft,
  };
  return Object.entries(hidden).flatMap(([side, pixels]) => (pixels > SLACK_PX ? side : []));
}
