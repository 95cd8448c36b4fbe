import { type Cell, findCells, type Position, type Shape, symbolAt } from "../../board/model";

const RADIUS = 1 / Math.sqrt(3);
const COLOURS: Record<string, string> = { b: "blue", y: "yellow" };

/** Odd rows are half a cell to the right. */
const centreOf = ({ row, col }: Cell) => [col + (row % 2) / 2, row * 1.5 * RADIUS] as const;

function outlineOf(cell: Cell) {
  const [x, y] = centreOf(cell);
  const angles = [0, 1, 2, 3, 4, 5].map((corner) => ((corner - 1.5) * Math.PI) / 3);
  return angles.map((angle) => [x + RADIUS * Math.cos(angle), y + RADIUS * Math.sin(angle)]);
}

function touch(one: Cell, other: Cell) {
  const [[x, y], [u, v]] = [centreOf(one), centreOf(other)];
  return Math.round(Math.hypot(x - u, y - v)) === 1;
}

/**
 * As `sketch`, on hexagons: `#` is no cell and `-` an open blank. `colours` has `b` or `y` for each
 * cell, and `totalled` is the row that shows its total.
 */
export function hexagons(drawing: string, colours: string, totalled: number): Position {
  const rows = drawing.split(" ");
  const all = findCells(rows, "o.*F-");
  const minesIn = (cells: Cell[]) => cells.filter((at) => "*F".includes(symbolAt(rows, at))).length;
  const around = (cell: Cell) => all.filter((other) => touch(cell, other));
  const line = all.filter(({ row }) => row === totalled);
  const [x, y] = centreOf(line[0] as Cell);
  const groups = [
    { kind: "line", name: `row ${totalled + 1}`, cells: line, label_at: [x - 1, y] },
    ...Object.entries(COLOURS).map(([letter, name]) => {
      return { kind: "colour", name, cells: findCells(colours.split(" "), letter), label_at: null };
    }),
  ];
  const shape: Shape = {
    cells: all.map((cell) => ({ ...cell, outline: outlineOf(cell), neighbours: around(cell) })),
    groups: groups.map((group) => ({ ...group, mines: minesIn(group.cells) })),
  };
  const board = rows.map((text, row) =>
    text.replace(/o/g, (_, col) => String(minesIn(around({ row, col })))).replaceAll("*", "."),
  );
  return { board, shape };
}
