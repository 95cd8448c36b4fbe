import polylabel from "polylabel";
import { distance, type Point } from "../model";
import { massOf } from "./extent";

/** Edges that are this near to level or plumb, in pixels, are meant to be. */
const STRAIGHT_PX = 0.05;
/** A sharp corner's bisector is cut off at this many times the inset. */
const LONGEST_MITRE = 3;
const MIDDLE_WITHIN_PX = 0.5;

const toDevicePixel = (value: number) => Math.round(value * devicePixelRatio) / devicePixelRatio;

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

/** The point inside that is furthest from any edge, and how far. A cup's centre of mass is outside it. */
export function middleOf(corners: readonly Point[]) {
  const found = polylabel([corners.map(({ x, y }) => [x, y])], MIDDLE_WITHIN_PX);
  return { centre: { x: found[0], y: found[1] }, clearance: found.distance };
}
