import { appendDiv, appendSvg } from "../drawing/elements";
import type { Mount } from "../drawing/renderer";
import { distance, type Point } from "../model";
import "./labels.css";

/** A line may bend, so its arrow points at no more than this many of its nearest cells. */
const CELLS_AIMED_AT = 4;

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
  const chip = appendDiv(legend, "total chip", "columnheader");
  chip.title = name;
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

/** Put a line's total at a point, with its arrow towards the centres of the line's cells. */
export function placeLabel(label: HTMLElement | SVGElement, at: Point, centres: readonly Point[]) {
  const nearest = centres.toSorted((a, b) => distance(a, at) - distance(b, at));
  const aimedAt = nearest.slice(0, CELLS_AIMED_AT);
  const towards = (axis: keyof Point) =>
    aimedAt.reduce((sum, each) => sum + each[axis] - at[axis], 0);
  moveTo(label, at);
  label.style.setProperty("--aim", `${Math.atan2(towards("y"), towards("x"))}rad`);
}
