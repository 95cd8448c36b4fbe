import { appendPath, createSvg } from "../lib/svg";
import { isNumber } from "./geometry";

/** A corner's radius as a share of the cell, as in board.css. */
const ROUNDING = 0.16;

/** The space left on each side of a tile. Whole device pixels keep the edges sharp. */
export const gapAround = (cellSize: number) =>
  Math.max(1, Math.floor((cellSize / 32) * devicePixelRatio)) / devicePixelRatio;

/** A path around each tile of a line. */
function outlinesOf(cells: number, size: number): string[] {
  const gap = gapAround(size);
  const r = +(size * ROUNDING - gap).toFixed(2);
  const side = +(size - 2 * gap - 2 * r).toFixed(2);
  const outline =
    `h${side}q${r} 0 ${r} ${r}v${side}q0 ${r} -${r} ${r}` +
    `h-${side}q-${r} 0 -${r} -${r}v-${side}q0 -${r} ${r} -${r}z`;
  return Array.from({ length: cells }, (_, x) => `M${x * size + gap + r} ${gap}${outline}`);
}

/**
 * The floor and the stones that still cover it, drawn behind the cells. An opening then changes one
 * path a line, where a background on each cell would restyle and repaint hundreds of elements.
 */
export class Tiles {
  private readonly lines: { floor: Element; stones: Element; symbols?: string }[];
  private outlines: string[] = [];
  private scale = "";

  constructor(
    lines: readonly HTMLElement[],
    private readonly across: number,
  ) {
    this.lines = lines.map((line) => {
      const svg = line.appendChild(createSvg({ class: "tiles" }));
      return { floor: appendPath(svg, "floor"), stones: appendPath(svg, "stones") };
    });
  }

  /** `board` has the lines as they are on screen. */
  draw(board: readonly string[], cellSize: number) {
    // The browser's own zoom can change the gap alone.
    const scale = `${cellSize} ${gapAround(cellSize)}`;
    const isResized = scale !== this.scale;
    if (isResized) this.outlines = outlinesOf(this.across, cellSize);
    this.scale = scale;
    this.lines.forEach((line, y) => {
      const symbols = board[y] ?? "";
      if (isResized) line.floor.setAttribute("d", this.outlines.join(""));
      else if (symbols === line.symbols) return;
      line.symbols = symbols;
      const stones = this.outlines.filter((_, x) => !isNumber(symbols.charAt(x)));
      line.stones.setAttribute("d", stones.join(""));
    });
  }
}
