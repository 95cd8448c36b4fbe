import { appendPath, createSvg } from "../lib/svg";

const UNITS = 24;

/** Strokes from the top left corner of a cell that is 24 units wide. */
const STROKES = [
  "m12 7.4c-4.1 0-4.1 9.2 0 9.2s4.1-9.2 0-9.2z",
  "m9.9 9.1 2.9-1.7v9.2",
  "m9.3 9.3c.7-2.9 5.4-2.5 5.3.5 0 2.1-3.2 3.9-5.2 6.8h5.4",
  "m9.4 8.7c1.1-2.1 5-1.7 5 .9 0 1.5-1.3 2.2-2.8 2.2 1.7 0 3.1.7 3.1 2.4 0 2.9-4.4 3.2-5.5.9",
  "m13.8 16.6v-9.2l-5.1 6.8h6.7",
  "m14.3 7.4h-4.3l-.4 4.2c2-1.3 5.1-.7 5.1 2.2 0 3.2-4.2 3.6-5.4 1.4",
  "m12.9 7.3-3.2 4.9m-.5 1.6a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0",
  "m9.2 7.4h5.7l-3.8 9.2",
  "m12 11.6c-3.1 0-3.1-4.3 0-4.3s3.1 4.3 0 4.3c-3.7 0-3.7 5.1 0 5.1s3.7-5.1 0-5.1z",
];

interface Line {
  svg: Element;
  /** For each cell its digit and state, such as "3 finished", or nothing. */
  looks: string[];
  paths: Map<string, Element>;
}

/**
 * The numbers, drawn over the cells as one path for each look in a line. As text, each would be
 * laid out and painted by itself, which takes most of the time of a large opening.
 */
export class Digits {
  private readonly lines: Line[];
  private readonly stale = new Set<Line>();

  constructor(lines: readonly HTMLElement[], across: number) {
    const viewBox = `0 0 ${across * UNITS} ${UNITS}`;
    this.lines = lines.map((line) => {
      const svg = line.appendChild(createSvg({ class: "digits", viewBox }));
      return { svg, looks: Array<string>(across).fill(""), paths: new Map() };
    });
  }

  /** Takes effect at the next `draw`. */
  set(y: number, x: number, look: string) {
    const line = this.lines[y];
    if (!line || line.looks[x] === look) return;
    line.looks[x] = look;
    this.stale.add(line);
  }

  draw() {
    for (const { svg, looks, paths } of this.stale) {
      const drawings = new Map<string, string>();
      looks.forEach((look, x) => {
        if (!look) return;
        const digit = `M${x * UNITS} 0${STROKES[Number(look[0])]}`;
        drawings.set(look, (drawings.get(look) ?? "") + digit);
      });
      for (const [look, path] of paths) if (!drawings.has(look)) path.removeAttribute("d");
      for (const [look, drawing] of drawings) {
        const path = paths.get(look) ?? appendPath(svg, `n${look}`);
        paths.set(look, path);
        if (path.getAttribute("d") !== drawing) path.setAttribute("d", drawing);
      }
    }
    this.stale.clear();
  }
}
