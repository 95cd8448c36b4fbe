import { appendPath, createSvg } from "../../lib/dom";
import { DIGITS, UNITS } from "../drawing/glyphs";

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
        const digit = `M${x * UNITS} 0${DIGITS[Number(look[0])]}`;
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
