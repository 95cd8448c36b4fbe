import { createSvg } from "../../lib/dom";

/** The width of the cell that every drawing here is made for. */
export const UNITS = 24;

/** Strokes from the top left corner of a cell. */
export const DIGITS = [
  "m12 7.4c-4.1 0-4.1 9.2 0 9.2s4.1-9.2 0-9.2z",
  "m9.9 9.1 2.9-1.7v9.2",
  "m9.3 9.3c.7-2.9 5.4-2.5 5.3.5 0 2.1-3.2 3.9-5.2 6.8h5.4",
  "m9.4 8.7c1.1-2.1 5-1.7 5 .9 0 1.5-1.3 2.2-2.8 2.2 1.7 0 3.1.7 3.1 2.4 0 2.9-4.4 3.2-5.5.9",
  "m13.8 16.6v-9.2l-5.1 6.8h6.7",
  "m14.3 7.4h-4.3l-.4 4.2c2-1.3 5.1-.7 5.1 2.2 0 3.2-4.2 3.6-5.4 1.4",
  "m12.9 7.3-3.2 4.9m-.5 1.6a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0",
  "m9.2 7.4h5.7l-3.8 9.2",
  "m12 11.6c-3.1 0-3.1-4.3 0-4.3s3.1 4.3 0 4.3c-3.7 0-3.7 5.1 0 5.1s3.7-5.1 0-5.1z",
  "m11.1 16.7 3.2-4.9m.5-1.6a2.8 2.8 0 1 0-5.6 0 2.8 2.8 0 1 0 5.6 0",
];

const FLAG = '<path class="cloth" d="M8.5 4 19 8.7 8.5 13.4z"/><path d="M8.2 4v15.5M5.5 19.5h6"/>';
const MINE =
  '<circle class="solid" cx="12" cy="12" r="4.6"/><path d="M12 4.5v15M4.5 12h15M7 7l10 10M17 7 7 17"/>';

export const DRAWINGS: Record<string, string> = {
  start: '<path stroke-width="3.2" d="m7 7 10 10M17 7 7 17"/>',
  flag: FLAG,
  wrong: `${FLAG}<path class="strike" d="M4 20 20 4"/>`,
  unsure: '<path stroke-width="2.6" d="M8.3 9c0-5 7.4-5 7.4-.3 0 2.8-3.7 2.6-3.7 5.5m0 4v.1"/>',
  safe: '<path stroke-width="2.4" d="m7 12.5 3.5 3.5L17 8.5"/>',
  unnumbered: '<path stroke-width="2.4" d="M8.5 12h7"/>',
  mine: MINE,
  hit: MINE,
};

const parsed = new Map<string, SVGSVGElement>();

function glyph(drawing: string): Node {
  let svg = parsed.get(drawing);
  if (!svg) {
    svg = createSvg({ class: "glyph", viewBox: `0 0 ${UNITS} ${UNITS}` });
    svg.innerHTML = drawing;
    parsed.set(drawing, svg);
  }
  return svg.cloneNode(true);
}

/** Fill or empty a cell. Drawings are inline, so that a first flag never waits for a file. */
export function drawGlyph(cell: Element, face: string) {
  const drawing = DRAWINGS[face];
  if (drawing) {
    cell.setAttribute("data-face", face);
    cell.replaceChildren(glyph(drawing));
  } else if (cell.firstChild) {
    cell.removeAttribute("data-face");
    cell.replaceChildren();
  }
}
