import { appendPath, createSvg } from "../../lib/dom";
import { gapAround } from "../fit";
import { isOpen } from "../model";

/** A corner's radius as a share of the cell, as in squares.css. */
const ROUNDING = 0.16;

/** The layers of a tile, each as a path for the tile whose left edge is at `x`. */
type Layers = Record<string, (x: number) => string>;

function rounded(size: number): Layers {
  const gap = gapAround(size);
  const r = +(size * ROUNDING - gap).toFixed(2);
  const side = +(size - 2 * gap - 2 * r).toFixed(2);
  const outline =
    `h${side}q${r} 0 ${r} ${r}v${side}q0 ${r} -${r} ${r}` +
    `h-${side}q-${r} 0 -${r} -${r}v-${side}q0 -${r} ${r} -${r}z`;
  const tile = (x: number) => `M${x + gap + r} ${gap}${outline}`;
  return { floor: tile, stones: tile };
}

/** The classic look: floors between grid lines, and stones that are lit from the top left. */
function bevelled(size: number): Layers {
  const edge = Math.max(2, Math.round(size / 10));
  const inner = size - 2 * edge;
  const bevel = (way: number) =>
    `h${way * size}l${-way * edge} ${way * edge}h${-way * inner}v${way * inner}` +
    `l${-way * edge} ${way * edge}z`;
  return {
    floor: (x) => `M${x + 1} 1h${size - 1}v${size - 1}h${1 - size}z`,
    stones: (x) => `M${x} 0h${size}v${size}h${-size}z`,
    light: (x) => `M${x} 0${bevel(1)}`,
    shade: (x) => `M${x + size} ${size}${bevel(-1)}`,
  };
}

/**
 * The floor and the stones that still cover it, drawn behind the cells. An opening then changes one
 * path a line, where a background on each cell would restyle and repaint hundreds of elements.
 */
export class Tiles {
  private readonly lines: { svg: Element; covers: Element[]; symbols?: string }[];
  /** For each layer above the floor, its path at each place in a line. */
  private covers: string[][] = [];
  private style = "";

  constructor(
    lines: readonly HTMLElement[],
    private readonly across: number,
  ) {
    this.lines = lines.map((line) => ({
      svg: line.appendChild(createSvg({ class: "tiles" })),
      covers: [],
    }));
  }

  /** `board` has the lines as they are on screen. */
  draw(board: readonly string[], cellSize: number, isBevelled: boolean) {
    // The browser's own zoom can change the gap alone.
    const style = `${cellSize} ${gapAround(cellSize)} ${isBevelled}`;
    if (style !== this.style) this.lay((isBevelled ? bevelled : rounded)(cellSize), cellSize);
    this.style = style;
    this.lines.forEach((line, y) => {
      const symbols = board[y] ?? "";
      if (symbols === line.symbols) return;
      line.symbols = symbols;
      this.covers.forEach((tiles, layer) => {
        const shut = tiles.filter((_, x) => !isOpen(symbols.charAt(x)));
        line.covers[layer]?.setAttribute("d", shut.join(""));
      });
    });
  }

  private lay(layers: Layers, cellSize: number) {
    const [floor = [], ...covers] = Object.values(layers).map((tile) =>
      Array.from({ length: this.across }, (_, x) => tile(x * cellSize)),
    );
    this.covers = covers;
    for (const line of this.lines) {
      line.svg.replaceChildren();
      const paths = Object.keys(layers).map((name) => appendPath(line.svg, name));
      paths.shift()?.setAttribute("d", floor.join(""));
      line.covers = paths;
      line.symbols = undefined;
    }
  }
}
