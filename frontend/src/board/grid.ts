import { formatSigned } from "../lib/format";
import { Digits } from "./digits";
import { countState, faceAt, faceName, type Position } from "./faces";
import type { Shape } from "./fit";
import { type Cell, columnsOf, countFlags, isNumber, sameCell, symbolsAround } from "./geometry";
import { drawGlyph } from "./glyphs";
import { Tiles } from "./tiles";

function create(parent: Element, className: string, role?: string) {
  const element = parent.appendChild(document.createElement("div"));
  element.className = className;
  if (role) element.setAttribute("role", role);
  return element;
}

/**
 * A board's elements, as an ARIA grid. It is kept outside Preact so that a move touches only the
 * cells that it changed, however large the board.
 *
 * Cells are addressed as the API has them, and named to screen readers as they are drawn.
 */
export class BoardGrid {
  /** The one cell in the tab order. */
  cursor: Cell = { row: 0, col: 0 };
  private readonly cells: HTMLElement[] = [];
  /** What each cell shows, kept here because reading it back from the elements is slow. */
  private readonly faces: string[] = [];
  private readonly isImpossible: boolean[] = [];
  private readonly headers = { row: [] as HTMLElement[], col: [] as HTMLElement[] };
  private readonly decorated = new Map<string, Set<HTMLElement>>();
  private readonly tiles: Tiles;
  private readonly digits: Digits;
  private clues: readonly Cell[] = [];
  private drawn: Position = { board: [] };

  constructor(
    readonly root: HTMLElement,
    readonly shape: Shape,
    readonly upright: boolean,
  ) {
    const { row: down, col: across } = this.turn({ row: shape.rows, col: shape.cols });
    const [side, top] = upright ? (["col", "row"] as const) : (["row", "col"] as const);
    root.replaceChildren();
    if (shape.totals) {
      const line = create(root, "line top", "row");
      create(line, "corner").ariaHidden = "true";
      for (let x = 0; x < across; x++)
        this.headers[top].push(create(line, "total", "columnheader"));
    }
    const lines = Array.from({ length: down }, () => create(root, "line", "row"));
    if (shape.totals) this.headers[side] = lines.map((line) => create(line, "total", "rowheader"));
    this.tiles = new Tiles(lines, across);
    for (const [y, line] of lines.entries()) {
      for (let x = 0; x < across; x++) {
        const { row, col } = this.turn({ row: y, col: x });
        const element = create(line, "cell", "gridcell");
        element.setAttribute("data-row", String(row));
        element.setAttribute("data-col", String(col));
        this.cells[row * shape.cols + col] = element;
      }
    }
    this.digits = new Digits(lines, across);
    this.moveCursor(this.cursor);
  }

  /** From a place on the board to its place on screen, or back. */
  turn(cell: Cell): Cell {
    return this.upright ? { row: cell.col, col: cell.row } : cell;
  }

  element({ row, col }: Cell): HTMLElement | undefined {
    return col >= 0 && col < this.shape.cols ? this.cells[row * this.shape.cols + col] : undefined;
  }

  cellAt(target: EventTarget | null): Cell | null {
    const element = target instanceof Element ? target.closest<HTMLElement>(".cell") : null;
    if (!element || !this.root.contains(element)) return null;
    return { row: Number(element.dataset.row), col: Number(element.dataset.col) };
  }

  moveCursor(cell: Cell, focus = this.root.contains(document.activeElement)) {
    const [from, to] = [this.element(this.cursor), this.element(cell)];
    if (!to) return;
    this.cursor = cell;
    to.tabIndex = 0;
    if (focus) {
      to.focus({ preventScroll: true });
      this.scrollTo(cell);
    }
    if (from !== to) from?.removeAttribute("tabindex");
  }

  scrollTo(cell: Cell) {
    this.element(cell)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Give a class to these cells and line totals, and take it from all others. */
  decorate(name: string, cells: readonly Cell[], rows: number[] = [], cols: number[] = []) {
    const elements = [
      ...cells.map((cell) => this.element(cell)),
      ...rows.map((row) => this.headers.row[row]),
      ...cols.map((col) => this.headers.col[col]),
    ];
    const next = new Set(elements.filter((element) => element !== undefined));
    for (const old of this.decorated.get(name) ?? [])
      if (!next.has(old)) old.classList.remove(name);
    for (const element of next) element.classList.toggle(name, true);
    this.decorated.set(name, next);
  }

  /** `clues` are the numbers that are lit, and so must not be dimmed. */
  draw(position: Position, cellSize: number, clues: readonly Cell[]) {
    const { board, start, layout, rowTotals, colTotals } = position;
    const before = this.drawn;
    const everything = String(layout) !== String(before.layout) || !sameCell(start, before.start);
    const changed = (row: number) => board[row] !== before.board[row];
    const relit = [...this.clues, ...clues];
    this.drawn = position;
    this.clues = clues;
    for (let row = 0; row < this.shape.rows; row++) {
      // A number's look depends on the flags in the rows next to it.
      if (!(everything || changed(row - 1) || changed(row) || changed(row + 1))) continue;
      for (let col = 0; col < this.shape.cols; col++) this.drawCell({ row, col });
    }
    for (const cell of relit) this.drawCell(cell);
    this.digits.draw();
    const columns = this.upright || this.shape.totals ? columnsOf(board) : [];
    this.tiles.draw(this.upright ? columns : board, cellSize);
    this.headers.row.forEach((header, row) => {
      drawTotal(header, row, rowTotals?.[row], board[row] ?? "");
    });
    this.headers.col.forEach((header, col) => {
      drawTotal(header, col, colTotals?.[col], columns[col] ?? "");
    });
  }

  /** Changes the element's style only for a glyph or a fault, since restyling many is slow. */
  private drawCell(cell: Cell) {
    const index = cell.row * this.shape.cols + cell.col;
    const element = this.cells[index];
    if (!element) return;
    const { board, showZeros } = this.drawn;
    const { row, col } = this.turn(cell);
    const face = faceAt(this.drawn, cell);
    if (face !== this.faces[index]) {
      this.faces[index] = face;
      element.setAttribute("aria-label", `Row ${row + 1}, column ${col + 1}: ${faceName(face)}`);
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

function drawTotal(header: HTMLElement, line: number, total: number | undefined, symbols: string) {
  if (total === undefined) {
    header.removeAttribute("aria-label");
    return header.replaceChildren();
  }
  const left = formatSigned(total - countFlags(symbols));
  const kind = header.getAttribute("role") === "rowheader" ? "Row" : "Column";
  update(header, "data-count", countState(total, symbols));
  if (update(header, "aria-label", `${kind} ${line + 1}: ${left} of ${total} mines left`)) {
    header.replaceChildren();
    create(header, "all").textContent = String(total);
    create(header, left.startsWith("−") ? "left negative" : "left").textContent = left;
  }
}

/** Set an attribute only if it differs, since even a write of the same value costs a restyle. */
function update(element: HTMLElement, name: string, value: string): boolean {
  const differs = element.getAttribute(name) !== value;
  if (differs) element.setAttribute(name, value);
  return differs;
}
