import { appendSvg, update } from "../drawing/elements";
import type { Count } from "../drawing/faces";
import { DIGITS, DRAWINGS, UNITS } from "../drawing/glyphs";
import { gapAround } from "../fit";
import { isNumber, isOpen, numberOf, type Point, type ShapedCell } from "../model";
import { massOf } from "./extent";
import { inset, middleOf, pathOf, snap } from "./outline";

/** How soon before a corner a tile starts to turn, in cells. */
const ROUNDING = 0.13;
/** Squares that do not count their diagonal neighbours draw back from them. */
const ROUNDING_APART = 0.38;
/** A face's drawings leave its corners empty, so it may be this much wider than a cell's middle. */
const FACE_TO_CLEARANCE = 2.7;
/** The 8 number colours come round again. */
const INKS = 8;

/** What classes may show in a cell's middle: a pencil mark, "safe" and "a mine". */
const SIGNS =
  '<g class="lead"><circle cx="12" cy="12" r="6.5"/><path d="M12 12 7.4 16.6a6.5 6.5 0 0 0 9.2 0z"/></g>' +
  '<circle class="safe-sign" cx="12" cy="12" r="4.6"/><path class="mine-sign" d="m12 6 6 6-6 6-6-6z"/>';

function numberDrawing(number: number, look: string) {
  const digits = [...String(number)].map((digit) => DIGITS[Number(digit)]);
  const d = digits.map((strokes, at) => `M${(at - (digits.length - 1) / 2) * 8} 0${strokes}`);
  const ink = number && ((number - 1) % INKS) + 1;
  return `<g class="digits"><path class="n${ink} ${look}" d="${d.join("")}"/></g>`;
}

/** One cell of a shaped board. */
export class Tile {
  readonly element: SVGElement;
  centre: Point = { x: 0, y: 0 };
  /** The width of the square that its number or flag is drawn in. */
  faceSize = 0;
  private readonly reach: Element;
  private readonly layers: Element[];
  private readonly ring: Element;
  private readonly middle: Element;
  private readonly content: Element;
  private shown = "";

  constructor(
    row: Element,
    readonly cell: ShapedCell,
    fills: { weave?: string; stripes: string },
  ) {
    const address = { "data-row": String(cell.row), "data-col": String(cell.col) };
    this.element = appendSvg(row, "g", { class: "cell", role: "gridcell", ...address });
    const add = (name: string, fill?: string) =>
      appendSvg(this.element, "path", { class: name, ...(fill && { fill }) });
    this.reach = add("reach");
    this.layers = [
      add("tile"),
      ...Object.entries(fills).flatMap(([name, fill]) => (fill ? add(name, fill) : [])),
    ];
    this.ring = add("ring");
    this.middle = appendSvg(this.element, "g", { class: "middle" });
    this.middle.innerHTML = SIGNS;
    this.content = appendSvg(this.middle, "g");
  }

  /** `corners` are in pixels. */
  place(corners: readonly Point[], cellSize: number, standsApart: boolean) {
    const outline = snap(corners);
    const { area } = massOf(outline);
    const { centre, clearance } = middleOf(outline);
    const gap = gapAround(cellSize);
    const rounding = cellSize * (standsApart ? ROUNDING_APART : ROUNDING);
    this.reach.setAttribute("d", pathOf(outline));
    const tile = pathOf(inset(outline, gap), rounding);
    for (const layer of this.layers) layer.setAttribute("d", tile);
    this.ring.setAttribute("d", pathOf(inset(outline, gap + 1), rounding - 1));
    this.centre = centre;
    this.faceSize = Math.min(
      FACE_TO_CLEARANCE * clearance,
      Math.max(cellSize, 0.85 * Math.sqrt(Math.abs(area))),
    );
    const [left, top] = [centre.x - this.faceSize / 2, centre.y - this.faceSize / 2];
    this.middle.setAttribute(
      "transform",
      `translate(${left} ${top}) scale(${this.faceSize / UNITS})`,
    );
  }

  /** `look` is how a number stands, or nothing for one that is not to be drawn. */
  show(face: string, look: Count | "lit" | "") {
    if (this.shown === `${face} ${look}`) return;
    this.shown = `${face} ${look}`;
    update(this.element, "data-face", isNumber(face) ? "number" : face);
    this.element.classList.toggle("open", face === "blank" || isOpen(face));
    this.element.classList.toggle("impossible", look === "impossible");
    const glyph = face === "blank" ? '<path d="M9.5 12h5"/>' : DRAWINGS[face];
    const number = look && numberDrawing(numberOf(face), look);
    this.content.innerHTML = glyph ? `<g class="glyph">${glyph}</g>` : number;
  }
}
