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
/** A colour's entry in the legend above a shaped board, in pixels and as a ratio (labels.css). */
const chipHeight = (cellSize: number) => Math.max(36, Math.min(60, cellSize * 0.6));
const CHIP_WIDTH = 2.1;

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

const legendHeight = (colours: number, width: number, chip: number) =>
  Math.ceil(colours / Math.max(1, Math.floor(width / (chip * CHIP_WIDTH)))) * chip;

/** The size of cell at which a board, or else a square, would just fill a room. */
export function scaleIn(room: Size | undefined, position?: Position) {
  const { across, down } = position ? spanOf(position) : { across: 1, down: 1 };
  return room ? Math.min(room.width / across, room.height / down) : 0;
}

/** In pixels, with its frame. */
function heightOf(position: Position, { upright, cellSize }: Fit) {
  const { across, down, colours } = spanOf(position);
  const legend = legendHeight(colours, across * cellSize, chipHeight(cellSize));
  return (upright ? across : down) * cellSize + legend + FRAME;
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
