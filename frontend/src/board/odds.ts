/** A heat map over a drawn board. Each cell also carries its figure, so colour is only a help. */
import { t } from "../lib/words";
import { appendSvg } from "./drawing/elements";
import { UNITS } from "./drawing/glyphs";
import "./drawing/odds.css";

/** Rows of each cell's chance of a mine. */
export type Odds = readonly (readonly (number | null)[])[];

/** A doubt is never rounded to a certainty. */
export const percentOf = (chance: number) => Math.min(99, Math.max(1, Math.round(100 * chance)));

export function drawOdds(frame: Element, odds: Odds = []) {
  for (const old of frame.querySelectorAll("text.odds")) old.remove();
  for (const cell of frame.querySelectorAll<HTMLElement | SVGElement>(".cell")) {
    const chance = odds[Number(cell.dataset.row)]?.[Number(cell.dataset.col)];
    // Proved cells have their own signs.
    if (!chance || chance === 1) {
      delete cell.dataset.odds;
      cell.removeAttribute("title");
      continue;
    }
    const percent = String(percentOf(chance));
    cell.dataset.odds = percent;
    cell.setAttribute("title", t("train-odds-cell", { percent }));
    cell.style.setProperty("--odds", `${percent}%`);
    const [middle, at] = [cell.querySelector(".middle"), String(UNITS / 2)];
    if (middle) appendSvg(middle, "text", { class: "odds", x: at, y: at }).textContent = percent;
  }
}
