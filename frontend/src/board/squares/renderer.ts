import { capitalise } from "../../lib/format";
import { t } from "../../lib/words";
import { settings } from "../../state/settings";
import type { Highlights } from "../api";
import { appendDiv, type DrawnTotal, drawTotal } from "../drawing/elements";
import { countState, faceAt, faceName } from "../drawing/faces";
import { drawGlyph } from "../drawing/glyphs";
import { type Mount, Renderer } from "../drawing/renderer";
import { TOTALS } from "../fit";
import { litClues, type Targets } from "../highlights";
import { type Step, within } from "../keys";
import {
  type Cell,
  columnsOf,
  isNumber,
  type Point,
  type Position,
  sameCell,
  symbolsAround,
} from "../model";
import { placeOf } from "../names";
import { Digits } from "./digits";
import { Tiles } from "./tiles";

/** Squares in rows. Cells are addressed as the API has them, and named as they are drawn. */
export class SquareRenderer extends Renderer {
  private readonly rows: number;
  private readonly cols: number;
  private readonly cells: HTMLElement[] = [];
  /** What each cell shows, kept here because reading it back from the elements is slow. */
  private readonly faces: string[] = [];
  private readonly isImpossible: boolean[] = [];
  private readonly headers = { row: [] as DrawnTotal[], col: [] as DrawnTotal[] };
  private readonly tiles: Tiles;
  private readonly digits: Digits;
  private clues: readonly Cell[] = [];

  constructor(
    mount: Mount,
    { board, rowTotals }: Position,
    override readonly upright: boolean,
  ) {
    super(mount);
    this.rows = board.length;
    this.cols = board[0]?.length ?? 0;
    const { row: down, col: across } = this.turn({ row: this.rows, col: this.cols });
    const [side, top] = upright ? (["col", "row"] as const) : (["row", "col"] as const);
    const addTotal = (line: Element, axis: keyof Cell, role: string) => {
      const cells = this.line(axis, this.headers[axis].length);
      this.headers[axis].push({ element: appendDiv(line, "total", role), cells });
    };
    if (rowTotals) {
      const line = appendDiv(this.root, "line top", "row"); // not prose: classes
      appendDiv(line, "corner").ariaHidden = "true";
      for (let x = 0; x < across; x++) addTotal(line, top, "columnheader");
    }
    const lines = Array.from({ length: down }, () => appendDiv(this.root, "line", "row"));
    if (rowTotals) for (const line of lines) addTotal(line, side, "rowheader");
    this.totals = [...this.headers[side], ...this.headers[top]];
    this.tiles = new Tiles(lines, across);
    for (const [y, line] of lines.entries()) {
      for (let x = 0; x < across; x++) {
        const { row, col } = this.turn({ row: y, col: x });
        const element = appendDiv(line, "cell", "gridcell");
        element.setAttribute("data-row", String(row));
        element.setAttribute("data-col", String(col));
        this.cells[row * this.cols + col] = element;
      }
    }
    this.digits = new Digits(lines, across);
    this.moveCursor(this.cursor);
  }

  protected element({ row, col }: Cell): HTMLElement | undefined {
    return col >= 0 && col < this.cols ? this.cells[row * this.cols + col] : undefined;
  }

  protected paint(before: Position, highlights: Highlights) {
    const { board, start, layout, rowTotals, colTotals } = this.position;
    const everything = String(layout) !== String(before.layout) || !sameCell(start, before.start);
    const changed = (row: number) => board[row] !== before.board[row];
    const wereLit = this.clues;
    this.clues = litClues(highlights);
    for (let row = 0; row < this.rows; row++) {
      // A number's look depends on the flags in the rows next to it.
      if (!(everything || changed(row - 1) || changed(row) || changed(row + 1))) continue;
      for (let col = 0; col < this.cols; col++) this.drawCell({ row, col });
    }
    for (const cell of [...wereLit, ...this.clues]) this.drawCell(cell);
    this.digits.draw();
    const columns = this.upright || rowTotals ? columnsOf(board) : [];
    const isBevelled = settings.peek().look === "classic";
    this.tiles.draw(this.upright ? columns : board, this.cellSize, isBevelled);
    const nameOf = (isDrawnAsRow: boolean, line: number) =>
      capitalise(t(isDrawnAsRow ? "board-line-row" : "board-line-column", { number: line + 1 }));
    this.headers.row.forEach((total, row) => {
      total.mines = rowTotals?.[row];
      drawTotal(total, nameOf(!this.upright, row), board[row] ?? "");
    });
    this.headers.col.forEach((total, col) => {
      total.mines = colTotals?.[col];
      drawTotal(total, nameOf(this.upright, col), columns[col] ?? "");
    });
  }

  protected stepFromCursor({ down, across }: Step) {
    const { row, col } = this.turn({ row: down, col: across });
    return {
      row: within(this.cursor.row + row, this.rows),
      col: within(this.cursor.col + col, this.cols),
    };
  }

  protected pinned() {
    const depth = this.totals.length ? TOTALS * this.cellSize : 0;
    return { x: depth, y: depth };
  }

  protected totalsOf({ rows = [], cols = [] }: Targets) {
    const { row, col } = this.headers;
    return [...rows.map((index) => row[index]), ...cols.map((index) => col[index])];
  }

  /** Everybody knows what a square counts, and a glow would only distract from fast play. */
  protected countedBy() {
    return [];
  }

  protected linesThrough({ row, col }: Cell) {
    return {
      cells: [...this.line("row", row), ...this.line("col", col)],
      rows: [row],
      cols: [col],
    };
  }

  /** A cell's rounded corners belong to its line, as far as the browser is concerned. */
  protected cellBetween(element: Element, { x, y }: Point) {
    const first = this.cells[0]?.getBoundingClientRect();
    if (!first || !element.matches(".line:not(.top)")) return undefined;
    const [row, col] = [(y - first.y) / first.height, (x - first.x) / first.width];
    const cell = this.turn({ row: Math.floor(row), col: Math.floor(col) });
    return this.element(cell) && cell;
  }

  /** From a place on the board to its place on screen, or back. */
  private turn(cell: Cell): Cell {
    return this.upright ? { row: cell.col, col: cell.row } : cell;
  }

  private line(axis: keyof Cell, index: number): Cell[] {
    return axis === "row"
      ? Array.from({ length: this.cols }, (_, col) => ({ row: index, col }))
      : Array.from({ length: this.rows }, (_, row) => ({ row, col: index }));
  }

  /** Changes the element's style only for a glyph or a fault, since restyling many is slow. */
  private drawCell(cell: Cell) {
    const index = cell.row * this.cols + cell.col;
    const element = this.cells[index];
    if (!element) return;
    const { board, showZeros } = this.position;
    const { row, col } = this.turn(cell);
    const face = faceAt(this.position, cell);
    if (face !== this.faces[index]) {
      this.faces[index] = face;
      element.setAttribute("aria-label", `${capitalise(placeOf({ row, col }))}: ${faceName(face)}`);
      drawGlyph(element, face);
    }
    const around = isNumber(face) ? symbolsAround(board, cell) : "";
    const hasDigit = around && (face !== "0" || showZeros);
    const count = hasDigit || around.includes("F") ? countState(+face, around) : "";
    const isLit = count === "finished" && this.clues.some((clue) => sameCell(clue, cell));
    this.digits.set(row, col, hasDigit ? `${face} ${isLit ? "lit" : count}` : "");
    if ((count === "impossible") !== Boolean(this.isImpossible[index])) {
      this.isImpossible[index] = element.classList.toggle("impossible");
    }
  }
}
