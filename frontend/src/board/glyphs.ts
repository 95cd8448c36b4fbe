import { createSvg } from "../lib/svg";

const FLAG = '<path class="cloth" d="M8.5 4 19 8.7 8.5 13.4z"/><path d="M8.2 4v15.5M5.5 19.5h6"/>';
const MINE =
  '<circle class="solid" cx="12" cy="12" r="4.6"/><path d="M12 4.5v15M4.5 12h15M7 7l10 10M17 7 7 17"/>';

const DRAWINGS: Record<string, string> = {
  start: '<path stroke-width="3.2" d="m7 7 10 10M17 7 7 17"/>',
  flag: FLAG,
  wrong: `${FLAG}<path class="strike" d="M4 20 20 4"/>`,
  unsure: '<path stroke-width="2.6" d="M8.3 9c0-5 7.4-5 7.4-.3 0 2.8-3.7 2.6-3.7 5.5m0 4v.1"/>',
  safe: '<path stroke-width="2.4" d="m7 12.5 3.5 3.5L17 8.5"/>',
  mine: MINE,
  hit: MINE,
};

const parsed = new Map<string, SVGSVGElement>();

function glyph(drawing: string): Node {
  let svg = parsed.get(drawing);
  if (!svg) {
    svg = createSvg({ viewBox: "0 0 24 24" });
    svg.innerHTML = drawing;
    parsed.set(drawing, svg);
  }
  return svg.cloneNode(true);
}

/** Fill or empty a cell. Drawings are inline, so that a first flag never waits for a file. */
export function drawGlyph(cell: HTMLElement, face: string) {
  const drawing = DRAWINGS[face];
  if (drawing) {
    cell.setAttribute("data-face", face);
    cell.replaceChildren(glyph(drawing));
  } else if (cell.firstChild) {
    cell.removeAttribute("data-face");
    cell.replaceChildren();
  }
}
