import type { Size } from "../lib/dom";
import type { Position } from "./model";
import { extentOf } from "./polygons/extent";

export interface Fit {
  /** Rows are drawn as columns, which keeps the top-left cell where it is. */
  upright: boolean;
  cellSize: number;
}

/** The depth of the line totals, in cells, and the frame around a board, in pixels (board.css). */
export const TOTALS = 1.5;
const FRAME = 6;
/** A colour's entry in the legend above a shaped board, in pixels (labels.css). */
const CHIP = { width: 76, height: 36 };

export const SMALLEST_CELL = 16;
/** Below this a board is worth turning, and a board that must scroll anyway is not shrunk. */
const COMFORTABLE_CELL = 26;
/** How far cells may shrink from filling the width, if that spares scrolling down. */
const SHRINK_TO_FIT = 0.8;

/** A board's size in cells, totals included, and how many colours its legend lists. */
function spanOf({ board, shape, rowTotals }: Position) {
  if (shape) {
    const { across, down } = extentOf(shape);
    return { across, down, colours: shape.groups.filter(({ kind }) => kind === "colour").length };
  }
  const totals = rowTotals ? TOTALS : 0;
  return { across: (board[0]?.length ?? 0) + totals, down: board.length + totals, colours: 0 };
}

const legendHeight = (colours: number, width: number) =>
  Math.ceil(colours / Math.max(1, Math.floor(width / CHIP.width))) * CHIP.height;

/** In pixels, with its frame. */
export function heightOf(position: Position, { upright, cellSize }: Fit) {
  const { across, down, colours } = spanOf(position);
  return (upright ? across : down) * cellSize + legendHeight(colours, across * cellSize) + FRAME;
}

export function fitBoard(position: Position, room: Size, largest: number): Fit {
  const { across, down } = spanOf(position);
  const fitting = (cells: number) => Math.min(largest, Math.floor((room.width - FRAME) / cells));
  const isNarrow = room.height > room.width && fitting(across) < COMFORTABLE_CELL;
  const upright = !position.shape && across > down && isNarrow;
  const byWidth = fitting(upright ? down : across);
  if (byWidth < SMALLEST_CELL) return { upright, cellSize: Math.min(largest, COMFORTABLE_CELL) };
  const scrolling = Math.min(byWidth, COMFORTABLE_CELL);
  const least = Math.max(SMALLEST_CELL, scrolling * SHRINK_TO_FIT);
  for (let cellSize = byWidth; cellSize >= least; cellSize--) {
    if (heightOf(position, { upright, cellSize }) <= room.height) return { upright, cellSize };
  }
  return { upright, cellSize: scrolling };
}

/** The space left on each side of a tile. Whole device pixels keep the edges sharp. */
export const gapAround = (cellSize: number) =>
  Math.max(1, Math.floor((cellSize / 32) * devicePixelRatio)) / devicePixelRatio;
