import { distance, type Point } from "../model";
import { massOf } from "./extent";

/** Edges that are this near to level or plumb, in pixels, are meant to be. */
const STRAIGHT_PX = 0.05;
/** A sharp corner's bisector is cut off at this many times the inset. */
const LONGEST_MITRE = 3;

export const toDevicePixel = (value: number) =>
  Math.round(value * devicePixelRatio) / devicePixelRatio;

const pair = ({ x, y }: Point) => `${+x.toFixed(2)} ${+y.toFixed(2)}`;

/** Each corner with the one before and the one after it. */
const withNeighbours = (corners: readonly Point[]) =>
  corners.map((corner, index) => ({
    before: corners.at(index - 1) ?? corner,
    corner,
    after: corners[(index + 1) % corners.length] ?? corner,
  }));

function direction(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** Put level and plumb edges on whole pixels, where they are sharp. */
export const snap = (corners: readonly Point[]): Point[] =>
  withNeighbours(corners).map(({ before, corner, after }) => {
    const along = (axis: keyof Point) =>
      [before, after].some((other) => Math.abs(other[axis] - corner[axis]) < STRAIGHT_PX)
        ? // The nudge keeps an edge that lies on half a pixel from rounding both ways.
          toDevicePixel(corner[axis] + STRAIGHT_PX)
        : corner[axis];
    return { x: along("x"), y: along("y") };
  });

/** The polygon with every edge moved inwards. */
export function inset(corners: readonly Point[], depth: number): Point[] {
  const inwards = Math.sign(massOf(corners).area) * depth;
  return withNeighbours(corners).map(({ before, corner, after }) => {
    const [a, b] = [direction(before, corner), direction(corner, after)];
    const reach = inwards / Math.max(1 + a.x * b.x + a.y * b.y, 2 / LONGEST_MITRE ** 2);
    return { x: corner.x - (a.y + b.y) * reach, y: corner.y + (a.x + b.x) * reach };
  });
}

/** A path around a polygon, which starts to turn `rounding` before each corner. */
export function pathOf(corners: readonly Point[], rounding = 0) {
  const bends = withNeighbours(corners).map(({ before, corner, after }) => {
    const towards = (other: Point) => {
      const [way, cut] = [
        direction(corner, other),
        Math.min(rounding, distance(corner, other) / 2),
      ];
      return pair({ x: corner.x + way.x * cut, y: corner.y + way.y * cut });
    };
    return `${towards(before)}Q${pair(corner)} ${towards(after)}`;
  });
  return `M${bends.join("L")}z`;
}

/** How far the nearest edge is from a point inside. */
export function clearance(corners: readonly Point[], from: Point) {
  const distances = withNeighbours(corners).map(({ corner, after }) => {
    const way = direction(corner, after);
    const along = (from.x - corner.x) * way.x + (from.y - corner.y) * way.y;
    const reach = Math.max(0, Math.min(distance(corner, after), along));
    return distance(from, { x: corner.x + way.x * reach, y: corner.y + way.y * reach });
  });
  return Math.min(...distances);
}
