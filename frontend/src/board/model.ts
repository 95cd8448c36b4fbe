export interface Cell {
  row: number;
  col: number;
}

export interface Point {
  x: number;
  y: number;
}

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Cells whose mine total is on show. */
export interface Group {
  kind: string;
  name: string;
  cells: readonly Cell[];
  mines: number;
  /** Where a line's total is written, in the outlines' units. */
  label_at?: readonly number[] | null;
}

export interface ShapedCell extends Cell {
  outline: readonly (readonly number[])[];
  neighbours: readonly Cell[];
}

/** A board of polygons, as the API's `shape/` describes it. Without one, a board is squares. */
export interface Shape {
  cells: readonly ShapedCell[];
  groups: readonly Group[];
  /** What a level's file says of it. */
  title?: string;
  author?: string;
  text?: string;
  corner_flag?: boolean;
}

/** Everything that decides what a board looks like. */
export interface Position {
  /** Rows of the API's symbols. */
  board: readonly string[];
  /** For a board of polygons, which has its totals in here. */
  shape?: Shape | null;
  start?: Cell | null;
  rowTotals?: readonly number[] | null;
  colTotals?: readonly number[] | null;
  /** A finished game's mines: shows those that were missed, and the wrong flags. */
  layout?: readonly string[] | null;
  /** Zeros are clues in a variant that opens no cells, and so must be shown. */
  showZeros?: boolean;
  /** Colours by "row,col" that, unlike a shape's own, can change without a rebuild. */
  paints?: Readonly<Record<string, string>>;
}

export const keyOf = ({ row, col }: Cell) => `${row},${col}`;

export function cellOfKey(key: string): Cell {
  const [row = 0, col = 0] = key.split(",").map(Number);
  return { row, col };
}

export const sameCell = (a?: Cell | null, b?: Cell | null) =>
  a?.row === b?.row && a?.col === b?.col;

/** The symbol that a board, or a layout, has at a cell; empty off its edge. */
export const symbolAt = (board: readonly string[], { row, col }: Cell) => board[row]?.[col] ?? "";

export const columnsOf = (board: readonly string[]) =>
  Array.from(board[0] ?? "", (_, col) => board.map((row) => row[col]).join(""));

/** The numbers 10 to 35 are written `a` to `z`. */
export const isNumber = (symbol: string) =>
  symbol.length === 1 && ((symbol >= "0" && symbol <= "9") || (symbol >= "a" && symbol <= "z"));

export const numberOf = (symbol: string) => Number.parseInt(symbol, 36);

export const symbolFor = (number: number) => number.toString(36);

/** A number, or a blank. */
export const isOpen = (symbol: string) => symbol === "-" || isNumber(symbol);

/** Not open, whatever mark it carries. */
export const isShut = (symbol: string) => symbol !== "" && ".F?S".includes(symbol);

export const countFlags = (symbols: string) => symbols.match(/F/g)?.length ?? 0;

export const symbolsOf = (board: readonly string[], cells: readonly Cell[]) =>
  cells.map((cell) => symbolAt(board, cell)).join("");

/** The cells that show any of these symbols. */
export const findCells = (board: readonly string[], symbols: string): Cell[] =>
  board.flatMap((text, row) =>
    [...text].flatMap((symbol, col) => (symbols.includes(symbol) ? { row, col } : [])),
  );

export const cellsByKey = perShape(
  ({ cells }) => new Map(cells.map((cell) => [keyOf(cell), cell])),
);

/** The cells that a cell's number counts. */
export function neighbours(board: readonly string[], cell: Cell, shape?: Shape | null): Cell[] {
  if (shape) return [...(cellsByKey(shape).get(keyOf(cell))?.neighbours ?? [])];
  const { row, col } = cell;
  const cells: Cell[] = [];
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      if (board[r]?.[c] && (r !== row || c !== col)) cells.push({ row: r, col: c });
    }
  }
  return cells;
}

/** The symbols of the block of nine around a cell, its own included. */
export function symbolsAround(board: readonly string[], { row, col }: Cell) {
  const three = (text = "") => text.substring(col - 1, col + 2);
  return three(board[row - 1]) + three(board[row]) + three(board[row + 1]);
}

export function withSymbol(board: readonly string[], { row, col }: Cell, symbol: string) {
  const text = board[row] ?? "";
  return board.with(row, text.slice(0, col) + symbol + text.slice(col + 1));
}

/** Each also marks a corner of its own, so that colour is not the only sign (board.css). */
export const PENCILS = ["blue", "yellow", "pink", "green"] as const;

export type Pencil = (typeof PENCILS)[number];

/** Work something out once for each shape. */
export function perShape<T>(work: (shape: Shape) => T) {
  const known = new WeakMap<Shape, T>();
  return (shape: Shape) => {
    const value = known.get(shape) ?? work(shape);
    known.set(shape, value);
    return value;
  };
}
