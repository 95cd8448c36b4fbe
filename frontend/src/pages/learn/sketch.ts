import { columnsOf, type Position, symbolsAround } from "../../board/model";

const countMines = (symbols: string) => symbols.replace(/[^*F]/g, "").length;

/**
 * A position from a drawing of it, so that its numbers and totals cannot be miscounted. Rows are
 * set apart by spaces: `o` is open, `.` hidden, `*` a hidden mine and `F` a flagged one.
 */
export function sketch(drawing: string, withTotals = false): Position {
  const rows = drawing.split(" ");
  const board = rows.map((text, row) =>
    text
      .replace(/o/g, (_, col) => String(countMines(symbolsAround(rows, { row, col }))))
      .replaceAll("*", "."),
  );
  if (!withTotals) return { board };
  return { board, rowTotals: rows.map(countMines), colTotals: columnsOf(rows).map(countMines) };
}

export const cells = (...places: [row: number, col: number][]) =>
  places.map(([row, col]) => ({ row, col }));
