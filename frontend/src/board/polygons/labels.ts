import { appendDiv, appendSvg } from "../drawing/elements";
import type { Mount } from "../drawing/renderer";
import { distance, type Point } from "../model";
import { groupName } from "../names";
import "./labels.css";

/** A line may bend, so its arrow points at no more than this many of its nearest cells. */
const CELLS_AIMED_AT = 4;

type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

/** The row of colours. It keeps to the width that is in view, however far the board is zoomed. */
export function appendLegend({ scroller, root }: Mount) {
  const legend = appendDiv(root, "legend", "row");
  const observer = new ResizeObserver(() => {
    if (!legend.isConnected) return observer.disconnect();
    // Not at once: the legend may wrap, and so resize what is being observed.
    requestAnimationFrame(() => legend.style.setProperty("--in-view", `${scroller.clientWidth}px`));
  });
  observer.observe(scroller);
  return legend;
}

/** A colour's entry in the legend, with a sample of it. */
export function appendChip(legend: Element, name: string, weave: string | undefined) {
  const chip = appendDiv(legend, "total chip", "columnheader"); // not prose: classes
  chip.title = groupName(name);
  chip.dataset.colour = name;
  const sample = appendSvg(chip, "svg", { class: "sample", "aria-hidden": "true" });
  const square = { width: "100%", height: "100%", rx: "5" };
  appendSvg(sample, "rect", { class: "tile", ...square });
  if (weave) appendSvg(sample, "rect", { fill: weave, ...square });
  return chip;
}

export function moveTo(element: HTMLElement | SVGElement, { x, y }: Point) {
  element.style.left = `${Math.round(x)}px`;
  element.style.top = `${Math.round(y)}px`;
}

/** Where a line's total belongs, and then the centres of its cells, the nearest first. */
export const courseOf = (at: Point, centres: readonly Point[]) => [
  at,
  ...centres.toSorted((a, b) => distance(a, at) - distance(b, at)),
];

/** The first point along a course that is in view, if any is. */
export function firstInView(course: readonly Point[], view: Box) {
  for (const [index, to] of course.entries()) {
    const from = course[index - 1] ?? to;
    const steps = Math.ceil(distance(from, to)) || 1;
    for (let step = 1; step <= steps; step++) {
      const [x = 0, y = 0] = (["x", "y"] as const).map(
        (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps,
      );
      if (x >= view.left && x <= view.right && y >= view.top && y <= view.bottom) return { x, y };
    }
  }
}

/** Put a line's total at the start of its course, or as far along as it must go to be seen. */
export function placeLabel(label: HTMLElement | SVGElement, course: readonly Point[], view: Box) {
  const [at, ...centres] = course;
  if (!at) return;
  const towards = (axis: keyof Point) =>
    centres.slice(0, CELLS_AIMED_AT).reduce((sum, each) => sum + each[axis] - at[axis], 0);
  const seen = firstInView(course, view) ?? at;
  moveTo(label, seen);
  label.classList.toggle("pinned", distance(seen, at) > 0);
  label.style.setProperty("--aim", `${Math.atan2(towards("y"), towards("x"))}rad`);
}
