import { t } from "../../lib/words";
import {
  type Cell,
  cellsByKey,
  distance,
  keyOf,
  type Point,
  perShape,
  type ShapedCell,
} from "../model";

/** Room around the cells, and around a line's total, in cells. */
const MARGIN = 0.08;
const LABEL_REACH = 0.5;
/** Outlines may leave gaps between cells, but beyond this the nearest cell is no neighbour. */
const WIDEST_PITCH = 1.2;

export const pointOf = ([x = 0, y = 0]: readonly number[]): Point => ({ x, y });

/** A polygon's centre of mass, and its area, which is positive if it runs clockwise on screen. */
export function massOf(corners: readonly Point[]) {
  let [area, x, y] = [0, 0, 0];
  corners.forEach((a, index) => {
    const b = corners[(index + 1) % corners.length] ?? a;
    const slice = (a.x * b.y - b.x * a.y) / 2;
    area += slice;
    x += ((a.x + b.x) * slice) / 3;
    y += ((a.y + b.y) * slice) / 3;
  });
  return { area, centre: area ? { x: x / area, y: y / area } : (corners[0] ?? { x, y }) };
}

/** The width of a typical cell in the outlines' units: from centre to centre, where cells are fat. */
function unitOf(cells: readonly ShapedCell[]) {
  const [first, ...others] = cells.map(({ outline }) => massOf(outline.map(pointOf)));
  if (!first) return 1;
  const area = others.reduce((sum, each) => sum + Math.abs(each.area), Math.abs(first.area));
  const side = Math.sqrt(area / cells.length) || 1;
  const pitch = Math.min(...others.map(({ centre }) => distance(centre, first.centre)));
  return pitch > side && pitch < side * WIDEST_PITCH ? pitch : side;
}

/** Where a shaped board begins, and how many typical cells it spans. */
export const extentOf = perShape(({ cells, groups }) => {
  const unit = unitOf(cells);
  const [least, most] = [pointOf([Infinity, Infinity]), pointOf([-Infinity, -Infinity])];
  const include = (place: readonly number[], reach: number) => {
    const point = pointOf(place);
    for (const axis of ["x", "y"] as const) {
      least[axis] = Math.min(least[axis], point[axis] - reach * unit);
      most[axis] = Math.max(most[axis], point[axis] + reach * unit);
    }
  };
  for (const { outline } of cells) for (const corner of outline) include(corner, MARGIN);
  for (const { label_at } of groups) if (label_at) include(label_at, LABEL_REACH);
  const [across, down] = [(most.x - least.x) / unit, (most.y - least.y) / unit];
  return { unit, origin: least, across, down };
});

/** Corners this near to each other, in cells, are one: a level may leave gaps between its cells. */
const SAME_CORNER = 0.2;

/** What a shaped board's numbers count, since squares look alike with four neighbours or eight. */
export const describeNeighbours = perShape((shape) => {
  const reach = SAME_CORNER * extentOf(shape).unit;
  const cornersOf = (cell: Cell) => cellsByKey(shape).get(keyOf(cell))?.outline.map(pointOf) ?? [];
  const cornersShared = (cell: Cell, other: Cell) => {
    const theirs = cornersOf(other);
    return cornersOf(cell).filter((a) => theirs.some((b) => distance(a, b) < reach)).length;
  };
  const shared = new Set(
    shape.cells.flatMap((cell) => cell.neighbours.map((other) => cornersShared(cell, other))),
  );
  if (shared.has(0) || !shared.has(2)) {
    return t(shape.corner_flag ? "board-counts-shown-corners" : "board-counts-shown");
  }
  const most = Math.max(...shape.cells.map((cell) => cell.neighbours.length));
  return t(shared.has(1) ? "board-counts-corners" : "board-counts-edges", { most });
});
