import { t } from "../../lib/words";
import { settings } from "../../state/settings";
import type { BoardApi, BoardInput, Highlights, Target } from "../api";
import { type Light, lightsOf, type Targets } from "../highlights";
import { keyName, type Step, stepOf } from "../keys";
import {
  type Cell,
  cellOfKey,
  isShut,
  keyOf,
  PENCILS,
  type Point,
  type Position,
  sameCell,
  symbolAt,
} from "../model";
import { groupName } from "../names";
import { type BoardElement, Decorations, type DrawnTotal, type Phrase } from "./elements";
import { scrollToShow, windowOf } from "./scrolling";

const NUDGE = { scale: [1, 0.6, 1, 0.8, 1] };

/** The element that scrolls, and the ARIA grid inside it that a renderer fills. */
export interface Mount {
  scroller: HTMLElement;
  root: HTMLElement;
}

/**
 * What every board does, whatever its cells look like: the cursor, pointing, lighting, scrolling.
 * A board is kept outside Preact so that a move touches only the cells that it changed.
 */
export abstract class Renderer implements BoardApi, BoardInput {
  readonly upright: boolean = false;
  readonly input: BoardInput = this;
  readonly events: HTMLElement;
  cursor: Cell = { row: 0, col: 0 };
  protected readonly root: HTMLElement;
  protected totals: DrawnTotal[] = [];
  protected position: Position = { board: [] };
  protected cellSize = 0;
  /** What screen readers are told of cells and totals, after how they are lit. */
  protected notes: Phrase[] = [];
  protected readonly scroller: HTMLElement;
  private readonly decorations = new Decorations();
  private highlights: Highlights = {};
  private pencilled: Readonly<Record<string, string>> = {};
  private pointed: Target = {};

  constructor({ scroller, root }: Mount) {
    this.scroller = scroller;
    this.root = this.events = root;
    const follow = (event: Event) => this.point(this.targetOf(event));
    root.onpointerover = root.onpointerdown = follow;
    // What a finger has touched stays shown once it is lifted out of the way.
    root.onpointerleave = (event) => event.pointerType === "touch" || this.point({});
    root.onkeydown = (event) => this.steer(event);
  }

  protected abstract element(cell: Cell): BoardElement | undefined;
  /** Bring the cells and totals up to `position`, from `before`. Lit clues must not be dimmed. */
  protected abstract paint(before: Position, highlights: Highlights): void;
  /** The cell that a step on screen leads to from the cursor. */
  protected abstract stepFromCursor(step: Step): Cell;
  /** How much of the left and the top is under totals that do not scroll. */
  protected abstract pinned(): Point;
  protected abstract totalsOf(light: Targets): (DrawnTotal | undefined)[];
  /** The cells to show as counted while this one is pointed at. */
  protected abstract countedBy(cell: Cell): readonly Cell[];
  /** The lines through a cell, for the crosshair. */
  protected abstract linesThrough(cell: Cell): Targets;
  /** The cell at a point on an element that belongs to no cell or total. */
  protected abstract cellBetween(element: Element, point: Point): Cell | undefined;

  draw(position: Position, cellSize: number, highlights: Highlights = {}) {
    const before = this.position;
    // What a finger left on show would be taken for a part of the hint.
    if (highlights.labelled && !this.highlights.labelled) this.pointed = {};
    this.position = position;
    this.cellSize = cellSize;
    this.highlights = highlights;
    this.paint(before, highlights);
    this.light();
    this.point(this.pointed);
  }

  focus() {
    this.moveCursor(this.cursor, true);
  }

  bringIntoView(cells: readonly Cell[], groups: readonly number[] = []) {
    this.scrollToShow(this.elementsOf({ cells, groups }));
  }

  targetOf(event: Event) {
    if (!(event instanceof MouseEvent)) return this.targetOn(event.target);
    const point = { x: event.clientX, y: event.clientY };
    // Browsers aim a touch at whatever looks clickable nearby, and leave only its coordinates true.
    const isTouch = event instanceof PointerEvent && /touch|pen/.test(event.pointerType);
    return isTouch ? this.targetAt(point) : this.targetOn(event.target, point);
  }

  targetAt(point: Point) {
    return this.targetOn(document.elementFromPoint(point.x, point.y), point);
  }

  moveCursor(cell: Cell, show = this.root.contains(document.activeElement)) {
    const [from, to] = [this.element(this.cursor), this.element(cell)];
    if (!to) return;
    this.cursor = cell;
    to.tabIndex = 0;
    if (show) this.focusOn(to, { cell });
    if (from !== to) from?.removeAttribute("tabindex");
  }

  hideCursor() {
    (document.activeElement as BoardElement | null)?.blur();
  }

  focused() {
    const { activeElement } = document;
    return this.root.contains(activeElement) ? this.targetOn(activeElement) : undefined;
  }

  showsFocus() {
    const { cell } = this.focused() ?? {};
    const box = document.activeElement?.getBoundingClientRect();
    if (!box) return false;
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const seen = this.targetAt(middle);
    return cell ? sameCell(seen.cell, cell) : seen.total !== undefined;
  }

  press(cells: readonly Cell[]) {
    this.decorations.set("sunk", this.elementsOf({ cells }));
  }

  pencil(marks: Readonly<Record<string, string>>) {
    this.pencilled = marks;
    this.light();
  }

  nudge(cell: Cell) {
    if (!matchMedia("(prefers-reduced-motion)").matches) this.element(cell)?.animate(NUDGE, 450);
  }

  anchor(at?: Point) {
    const frame = this.scroller.getBoundingClientRect();
    const { x, y } = at ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const before = this.root.getBoundingClientRect();
    return () => {
      const after = this.root.getBoundingClientRect();
      this.scroller.scrollBy(
        after.x + ((x - before.x) / before.width) * after.width - x,
        after.y + ((y - before.y) / before.height) * after.height - y,
      );
    };
  }

  private targetOn(node: EventTarget | null, point?: Point): Target {
    if (!(node instanceof Element && this.root.contains(node))) return {};
    const { row, col } = node.closest<HTMLElement>(".cell")?.dataset ?? {};
    if (row && col) return { cell: { row: Number(row), col: Number(col) } };
    const total = this.totals.find(({ element }) => element.contains(node));
    return total || !point ? { total } : { cell: this.cellBetween(node, point) };
  }

  private elementsOf(light: Targets): BoardElement[] {
    const cells = light.cells?.map((cell) => this.element(cell)) ?? [];
    const totals = this.totalsOf(light).map((total) => total?.element);
    return [...cells, ...totals].filter((element) => element !== undefined);
  }

  private scrollToShow(elements: readonly Element[]) {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    scrollToShow(this.scroller, windowOf(this.scroller, this.pinned()), boxes);
  }

  private focusOn(element: BoardElement, target: Target) {
    element.focus({ preventScroll: true });
    if (target.cell) this.scrollToShow([element]);
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.point(target);
    const leave = () => this.pointed === target && this.point({});
    element.addEventListener("blur", leave, { once: true });
  }

  /** Arrows move the cursor, and T goes round the totals that count its cell. */
  private steer(event: KeyboardEvent) {
    const step = stepOf(event);
    const isT = keyName(event) === "t" && !event.altKey && !event.ctrlKey && !event.metaKey;
    if (!step && !isT) return;
    event.preventDefault();
    const { cell, total } = this.targetOf(event);
    // A screen reader can put the focus on any cell.
    if (cell) this.moveCursor(cell, false);
    if (step) return this.moveCursor(total ? this.cursor : this.stepFromCursor(step), true);
    const totals = this.totals.filter(({ cells }) =>
      cells.some((each) => sameCell(each, this.cursor)),
    );
    const next = totals[totals.findIndex(({ element }) => element === event.target) + 1];
    if (!next) return this.focus();
    next.element.tabIndex = -1;
    next.element.onblur = () => next.element.removeAttribute("tabindex");
    this.focusOn(next.element, { total: next });
  }

  /** Show what the pointer or the cursor is on, and what that counts. */
  private point(target: Target) {
    const { cell, total } = target;
    const { decorations, position } = this;
    this.pointed = target;
    const isCovered = cell && isShut(symbolAt(position.board, cell));
    decorations.set("pointed", this.elementsOf({ cells: isCovered ? [cell] : [] }));
    const counted = this.elementsOf({ cells: cell ? this.countedBy(cell) : total?.cells });
    const itself = this.totals.filter((each) => each === total).map(({ element }) => element);
    decorations.set("counted", [...counted, ...itself]);
    const lines = cell && settings.peek().crosshair ? this.linesThrough(cell) : {};
    decorations.set("crossed", this.elementsOf(lines));
  }

  private light() {
    const { board } = this.position;
    const marked = Object.keys(this.pencilled)
      .map(cellOfKey)
      .filter((cell) => isShut(symbolAt(board, cell)));
    const pencils = PENCILS.map((colour) => ({
      name: `pencil-${colour}`,
      words: t("board-pencilled", { colour: groupName(colour) }),
      cells: marked.filter((cell) => this.pencilled[keyOf(cell)] === colour),
    }));
    const lights: Light[] = [...lightsOf(this.highlights, board), ...pencils];
    const wearers = new Map<string, Element[]>();
    const phrases: Phrase[] = [];
    for (const { text, cell, group } of this.highlights.tags ?? []) {
      const groups = group === undefined ? [] : [group];
      phrases.push([text, this.elementsOf({ cells: cell && [cell], groups })]);
    }
    for (const light of lights) {
      const elements = this.elementsOf(light);
      wearers.set(light.name, [...(wearers.get(light.name) ?? []), ...elements]);
      if (light.words) phrases.push([light.words, elements]);
    }
    for (const [name, elements] of wearers) this.decorations.set(name, elements);
    this.decorations.describe([...phrases, ...this.notes]);
  }
}
