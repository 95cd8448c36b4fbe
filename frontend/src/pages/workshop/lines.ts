/** Names the lines that have totals, and finds each total a place, as the generator would. */
import { type Cell, distance, keyOf, type Point, type ShapedCell } from "../../board/model";
import { pointOf } from "../../board/polygons/extent";

export interface Line {
  direction: string;
  degrees: number;
  cells: Cell[];
  /** As a file gave them. */
  own?: { name: string; label_at: number[] | null };
}

/** A total is written in a disc of this radius, so far past its line's last corner. */
const RADIUS = 0.36;
const GAPS = [0.12, 0.25, 0.38, 0.5, 0.62, 0.75];
const LAST_RESORT = 1.3;

function distanceToEdge(point: Point, a: Point, b: Point) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy);
  const share = Math.min(Math.max(along, 0), 1);
  return distance(point, { x: a.x + share * dx, y: a.y + share * dy });
}

/** Whether a total there would touch a convex, clockwise outline, or lie inside it. */
function touches(point: Point, { outline }: ShapedCell) {
  const corners = outline.map(pointOf);
  const edges = corners.map((a, index) => [a, corners[(index + 1) % corners.length] ?? a] as const);
  return (
    edges.some(([a, b]) => distanceToEdge(point, a, b) < RADIUS) ||
    edges.every(([a, b]) => (b.x - a.x) * (point.y - a.y) >= (b.y - a.y) * (point.x - a.x))
  );
}

/** On the cells' axis, beyond their end in this direction. */
function beyond(cells: readonly ShapedCell[], degrees: number, gap: number): Point {
  const [dx, dy] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const corners = cells.flatMap(({ outline }) => outline.map(pointOf));
  const end = Math.max(...corners.map(({ x, y }) => x * dx + y * dy)) + gap;
  const across = corners.map(({ x, y }) => y * dx - x * dy);
  const middle = (Math.min(...across) + Math.max(...across)) / 2;
  return { x: end * dx - middle * dy, y: end * dy + middle * dx };
}

/** The chosen ones of a sheet's lines, as groups of those cells that are drawn. */
export function labelLines(all: readonly Line[], chosen: readonly Line[], drawn: ShapedCell[]) {
  const byKey = new Map(drawn.map((cell) => [keyOf(cell), cell]));
  const counts: Record<string, number> = {};
  const taken: Point[] = [];
  const isFree = (place: Point) =>
    taken.every((other) => distance(place, other) >= 2 * RADIUS) &&
    !drawn.some((cell) => touches(place, cell));
  return all.flatMap((line) => {
    const { direction, degrees, own } = line;
    const members = line.cells.flatMap((cell) => byKey.get(keyOf(cell)) ?? []);
    if (!members.length) return [];
    counts[direction] = (counts[direction] ?? 0) + 1;
    if (!chosen.includes(line)) return [];
    const group = { kind: "line", cells: members.map(({ row, col }) => ({ row, col })) };
    if (own) return { ...group, ...own };
    const places = [180, 0].flatMap((turn) =>
      GAPS.map((gap) => beyond(members, degrees + turn, gap)),
    );
    const place = places.find(isFree) ?? beyond(members, degrees + 180, LAST_RESORT);
    taken.push(place);
    return { ...group, name: `${direction} ${counts[direction]}`, label_at: [place.x, place.y] };
  });
}
