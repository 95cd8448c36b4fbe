import { capitalise } from "../../lib/format";
import { t } from "../../lib/words";
import type { Highlights, Tag } from "../api";
import {
  appendDiv,
  appendSvg,
  type BoardElement,
  type DrawnTotal,
  drawTotal,
  type Phrase,
  update,
} from "../drawing/elements";
import { countState, faceAt, faceName } from "../drawing/faces";
import { type Mount, Renderer } from "../drawing/renderer";
import { windowOf } from "../drawing/scrolling";
import { gapAround } from "../fit";
import { litClues, type Targets } from "../highlights";
import type { Step } from "../keys";
import {
  type Cell,
  type Group,
  isNumber,
  isShut,
  keyOf,
  numberOf,
  type Point,
  type Position,
  type Shape,
  sameCell,
  symbolAt,
  symbolsOf,
} from "../model";
import { groupName, placeOf } from "../names";
import { Bands } from "./bands";
import { extentOf, pointOf } from "./extent";
import { appendChip, appendLegend, courseOf, moveTo, placeLabel } from "./labels";
import { Tile } from "./tile";
import { Weaves } from "./weaves";
import "./polygons.css";

const UNCOLOURED = "uncoloured";
/** From a total's middle to the edge of the view, in cells. */
const LABEL_ROOM = 0.35;
const ROOMY_CELL = 30;

/** Any polygons, with their lines' totals around them and their colours' in a legend above. */
export class PolygonRenderer extends Renderer {
  protected override totals: (DrawnTotal & { group: Group })[];
  private readonly tiles = new Map<string, Tile>();
  private readonly colours = new Map<string, { name: string; weave?: string }>();
  private readonly bands: Bands;
  private readonly weaves: Weaves;
  private readonly legend?: HTMLElement;
  private readonly plane: HTMLElement;
  private readonly tags: HTMLElement;
  private readonly courses = new Map<BoardElement, Point[]>();
  private scale = "";

  constructor(
    mount: Mount,
    private readonly shape: Shape,
  ) {
    super(mount);
    const has = (kind: string) => shape.groups.some((group) => group.kind === kind);
    if (has("colour")) this.legend = appendLegend(mount);
    this.plane = appendDiv(this.root, "plane", "rowgroup");
    const svg = appendSvg(this.plane, "svg", { role: "none" });
    const labels = appendDiv(this.plane, "labels", has("line") ? "row" : undefined);
    this.tags = appendDiv(this.plane, "tags");
    this.tags.ariaHidden = "true";
    this.weaves = new Weaves(svg);

    let patterned = 0;
    this.totals = shape.groups.map((group) => {
      const { kind, name, cells, mines } = group;
      if (kind !== "colour" || !this.legend) {
        // not prose: classes
        return { group, cells, mines, element: appendDiv(labels, "total label", "columnheader") };
      }
      const weave = name === UNCOLOURED ? undefined : this.weaves.fillFor(patterned++);
      for (const cell of cells) this.colours.set(keyOf(cell), { name, weave });
      return { group, cells, mines, element: appendChip(this.legend, name, weave) };
    });

    this.bands = new Bands(shape.cells);
    for (const band of this.bands.cells) {
      const row = appendSvg(svg, "g", { role: "row" });
      for (const cell of band) {
        const { name, weave } = this.colours.get(keyOf(cell)) ?? {};
        const tile = new Tile(row, cell, { weave, stripes: this.weaves.stripes });
        if (name) tile.element.dataset.colour = name;
        this.tiles.set(keyOf(cell), tile);
      }
    }
    const { row, col } = this.bands.cells[0]?.[0] ?? this.cursor;
    this.moveCursor({ row, col });
    this.scroller.onscroll = () => this.placeLabels();
  }

  protected element(cell: Cell) {
    return this.tiles.get(keyOf(cell))?.element;
  }

  protected paint(_before: Position, highlights: Highlights) {
    this.lay();
    const { board } = this.position;
    const clues = litClues(highlights);
    this.notes = [];
    for (const tile of this.tiles.values()) {
      const { cell, element } = tile;
      const face = faceAt(this.position, cell);
      // A zero is drawn, since one that is open from the start has not flooded.
      const count = isNumber(face)
        ? countState(numberOf(face), symbolsOf(board, cell.neighbours))
        : "";
      const isLit = count === "finished" && clues.some((clue) => sameCell(clue, cell));
      tile.show(face, isLit ? "lit" : count);
      const paint = this.position.paints?.[keyOf(cell)];
      if (paint) update(element, "data-colour", paint);
      const colour = paint ?? this.colours.get(keyOf(cell))?.name;
      const place = capitalise(placeOf(cell)) + (colour ? `, ${groupName(colour)}` : "");
      update(element, "aria-label", `${place}: ${faceName(face)}`);
      if (count) this.notes.push(this.noteOn(element, cell.neighbours));
    }
    for (const total of this.totals) {
      drawTotal(total, capitalise(groupName(total.group.name)), symbolsOf(board, total.cells));
      if (total.group.kind === "line") this.notes.push(this.noteOn(total.element, total.cells));
    }
    this.drawTags(highlights.tags ?? []);
  }

  protected stepFromCursor(step: Step) {
    return this.bands.step(this.cursor, step);
  }

  protected pinned() {
    return { x: 0, y: this.legend?.offsetHeight ?? 0 };
  }

  protected totalsOf({ groups = [] }: Targets) {
    return groups.map((index) => this.totals[index]);
  }

  protected countedBy(cell: Cell) {
    const isClue = isNumber(symbolAt(this.position.board, cell));
    return (isClue && this.tiles.get(keyOf(cell))?.cell.neighbours) || [];
  }

  protected linesThrough(cell: Cell) {
    const crosses = ({ kind, cells }: Group) =>
      kind === "line" && cells.some((each) => sameCell(each, cell));
    const groups = this.shape.groups.flatMap((group, index) => (crosses(group) ? index : []));
    return { groups, cells: this.shape.groups.filter(crosses).flatMap(({ cells }) => cells) };
  }

  protected cellBetween() {
    return undefined;
  }

  /** Size everything in pixels rather than scale it, so that edges and gaps stay sharp. */
  private lay() {
    const { cellSize, shape } = this;
    const scale = `${cellSize} ${gapAround(cellSize)}`;
    if (scale === this.scale) return;
    this.scale = scale;
    const { unit, origin, across, down } = extentOf(shape);
    const toPixels = (place: readonly number[]) => {
      const { x, y } = pointOf(place);
      return { x: ((x - origin.x) / unit) * cellSize, y: ((y - origin.y) / unit) * cellSize };
    };
    this.plane.style.width = `${Math.floor(across * cellSize)}px`;
    this.plane.style.height = `${Math.floor(down * cellSize)}px`;
    this.plane.classList.toggle("crowded", cellSize < ROOMY_CELL);
    this.weaves.resize(cellSize);
    const standApart = shape.cells.every(
      ({ outline, neighbours }) => outline.length === 4 && neighbours.length <= 4,
    );
    for (const tile of this.tiles.values()) {
      tile.place(tile.cell.outline.map(toPixels), cellSize, standApart);
    }
    for (const { group, element } of this.totals) {
      const centres = group.cells.flatMap((cell) => this.tiles.get(keyOf(cell))?.centre ?? []);
      if (group.label_at) this.courses.set(element, courseOf(toPixels(group.label_at), centres));
    }
    this.placeLabels();
  }

  /** On a board that scrolls, each line's total stays in view for as long as its line does. */
  private placeLabels() {
    const plane = this.plane.getBoundingClientRect();
    const { left, right, top, bottom } = windowOf(this.scroller, this.pinned());
    // Only a side that hides something pushes the totals in.
    const reach = (hidden: number) => (hidden > 1 ? hidden + this.cellSize * LABEL_ROOM : 0);
    const view = {
      left: reach(left - plane.left),
      right: plane.width - reach(plane.right - right),
      top: reach(top - plane.top),
      bottom: plane.height - reach(plane.bottom - bottom),
    };
    for (const [label, course] of this.courses) placeLabel(label, course, view);
  }

  /** Without sight, nothing else tells which cells a number or a line counts. */
  private noteOn(element: Element, counted: readonly Cell[]): Phrase {
    const { board } = this.position;
    const shut = counted.filter((cell) => isShut(symbolAt(board, cell)));
    const hidden = shut.filter((cell) => symbolAt(board, cell) !== "F");
    const counts = t("board-counted", {
      flagged: shut.length - hidden.length,
      hidden: hidden.length,
    });
    const places = hidden.map((cell) => placeOf(cell)).join("; ");
    return [places ? `${counts}: ${places}` : counts, [element]];
  }

  private drawTags(tags: readonly Tag[]) {
    for (const old of this.root.querySelectorAll(".tag")) old.remove();
    for (const { text, cell, group } of tags) {
      const tile = cell && this.tiles.get(keyOf(cell));
      const parent = tile ? this.tags : this.totals[group ?? -1]?.element;
      if (!parent) continue;
      const tag = appendDiv(parent, "tag");
      tag.textContent = text;
      if (!tile) continue;
      const offset = tile.faceSize * 0.36;
      moveTo(tag, { x: tile.centre.x - offset, y: tile.centre.y - offset });
    }
  }
}
