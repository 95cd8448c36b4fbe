import { formatSigned } from "../lib/format";
import { update } from "./elements";
import { countState } from "./faces";
import { countFlags } from "./geometry";
import type { DrawnTotal } from "./renderer";

/** The element for one of a total's two figures, which is made when it is first needed. */
function figure(total: Element, name: string) {
  const made = total.querySelector(`.${name}`);
  if (made) return made;
  const element = total.appendChild(document.createElement("div"));
  element.className = name;
  return element;
}

/** Show a total and its remainder, given the symbols of the cells that it counts. */
export function drawTotal({ element, mines }: DrawnTotal, name: string, symbols: string) {
  if (mines === undefined) {
    element.removeAttribute("aria-label");
    return element.replaceChildren();
  }
  const left = mines - countFlags(symbols);
  update(element, "data-count", countState(mines, symbols));
  if (update(element, "aria-label", `${name}: ${formatSigned(left)} of ${mines} mines left`)) {
    figure(element, "all").textContent = String(mines);
    const remainder = figure(element, "left");
    remainder.textContent = formatSigned(left);
    remainder.classList.toggle("negative", left < 0);
  }
}
