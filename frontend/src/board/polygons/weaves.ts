import { appendSvg } from "../drawing/elements";

/** Strokes that repeat on a square of 8, the most distinct first. */
const WEAVES = [
  "M2 2h.01M6 6h.01",
  "M0 2h8M0 6h8",
  "M0 0l8 8M8 0 0 8",
  "M2 0v8M6 0v8",
  "M0 5q2-5 4-1t4 1",
  "M2 4a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  "M0 4h8M4 0v8",
  "M0 6l4-4 4 4",
  "M2 4h4M4 2v4",
  "M2 2h4v4h-4z",
];
/** Past the first round, the patterns come again turned. */
const TURN_DEGREES = 35;

let made = 0;

/** The patterns that tell colours apart without colour, and the stripes of a second side. */
export class Weaves {
  private readonly prefix = `weave-${++made}`;
  private readonly patterns: { element: Element; degrees: number }[] = [];
  private readonly defs: Element;
  readonly stripes: string;

  constructor(svg: Element) {
    this.defs = appendSvg(svg, "defs");
    this.stripes = this.add("stripe", "M2-1v10", 45);
  }

  /** A fill for the colour that is this far down a board's list. */
  fillFor(index: number) {
    const round = Math.floor(index / WEAVES.length);
    const name = index % WEAVES.length ? "thread" : "thread dots"; // not prose: classes
    return this.add(name, WEAVES[index % WEAVES.length] ?? "", round * TURN_DEGREES);
  }

  /** A pattern repeats on whole pixels, or it would shimmer. */
  resize(cellSize: number) {
    const scale = (2 * Math.max(4, Math.round(cellSize / 7))) / 8;
    for (const { element, degrees } of this.patterns) {
      element.setAttribute("patternTransform", `rotate(${degrees}) scale(${scale})`);
    }
  }

  private add(name: string, d: string, degrees: number) {
    const id = `${this.prefix}-${this.patterns.length}`;
    const size = { width: "8", height: "8", patternUnits: "userSpaceOnUse" };
    const element = appendSvg(this.defs, "pattern", { id, ...size });
    appendSvg(element, "path", { class: name, d });
    this.patterns.push({ element, degrees });
    return `url(#${id})`;
  }
}
