import { type Step, within } from "../keys";
import { type Cell, type ShapedCell, sameCell } from "../model";
import { pointOf } from "./extent";

/**
 * Cells whose middles are less than this share of a cell's height apart stand in one band. It is
 * well over a half, which joins the columns of flat-topped hexagons even with gaps between them,
 * and under the 0.71 between rows of octagons.
 */
const BAND_DEPTH = 0.68;

interface Stop {
  cell: ShapedCell;
  x: number;
  y: number;
}

function boxOf(cell: ShapedCell) {
  const corners = cell.outline.map(pointOf);
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  return {
    cell,
    x: (Math.min(...xs) + Math.max(...xs)) / 2,
    y: (top + bottom) / 2,
    height: bottom - top,
  };
}

/**
 * The cells in bands from top to bottom, each from left to right. Left and right keep to a band,
 * and up and down go to the next, so the cursor reaches every cell of any board.
 */
export class Bands {
  private readonly bands: Stop[][] = [];
  /** Where a run of steps up or down began, so that it does not drift sideways. */
  private run?: { x: number; last: Cell };

  constructor(cells: readonly ShapedCell[]) {
    const boxes = cells.map(boxOf).sort((a, b) => a.y - b.y);
    const heights = boxes.map(({ height }) => height).sort((a, b) => a - b);
    const depth = BAND_DEPTH * (heights[Math.floor(heights.length * 0.75)] ?? 0);
    for (const box of boxes) {
      const band = this.bands.at(-1);
      if (band?.[0] && box.y - band[0].y <= depth) band.push(box);
      else this.bands.push([box]);
    }
    for (const band of this.bands) band.sort((a, b) => a.x - b.x);
  }

  get cells() {
    return this.bands.map((band) => band.map(({ cell }) => cell));
  }

  step(from: Cell, { down, across }: Step): Cell {
    const y = this.bands.findIndex((band) => band.some(({ cell }) => sameCell(cell, from)));
    const band = this.bands[y] ?? [];
    const index = band.findIndex(({ cell }) => sameCell(cell, from));
    const x = (sameCell(this.run?.last, from) ? this.run : band[index])?.x ?? 0;
    const stop = down
      ? this.bands[within(y + down, this.bands.length)]?.reduce((best, each) =>
          Math.abs(each.x - x) < Math.abs(best.x - x) ? each : best,
        )
      : band[within(index + across, band.length)];
    const { row, col } = stop?.cell ?? from;
    this.run = down ? { x, last: { row, col } } : undefined;
    return { row, col };
  }
}
