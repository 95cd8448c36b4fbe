import type { Size } from "../lib/useSize";

export interface Shape {
  rows: number;
  cols: number;
  totals: boolean;
}

export interface Fit {
  /** Rows are drawn as columns, which keeps the top-left cell where it is. */
  upright: boolean;
  cellSize: number;
}

/** The depth of the line totals, in cells, and the frame around a board, in pixels (board.css). */
const TOTALS = 1.5;
const FRAME = 6;

export const SMALLEST_CELL = 16;
/** Below this a board is worth turning, and a board that must scroll anyway is not shrunk. */
const COMFORTABLE_CELL = 26;
/** How far cells may shrink from filling the width, if that spares scrolling down. */
const SHRINK_TO_FIT = 0.8;

export function fitBoard({ rows, cols, totals }: Shape, room: Size, largest: number): Fit {
  const fitting = (pixels: number, cells: number) =>
    Math.min(largest, Math.floor((pixels - FRAME) / (cells + (totals ? TOTALS : 0))));
  const upright =
    cols > rows && room.height > room.width && fitting(room.width, cols) < COMFORTABLE_CELL;
  const byWidth = fitting(room.width, upright ? rows : cols);
  const whole = Math.min(byWidth, fitting(room.height, upright ? cols : rows));
  if (byWidth < SMALLEST_CELL) return { upright, cellSize: Math.min(largest, COMFORTABLE_CELL) };
  const scrolling = Math.min(byWidth, COMFORTABLE_CELL);
  const showWhole = whole >= Math.max(SMALLEST_CELL, scrolling * SHRINK_TO_FIT);
  return { upright, cellSize: showWhole ? whole : scrolling };
}
