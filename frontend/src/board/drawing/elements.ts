import { formatSigned } from "../../lib/format";
import { t } from "../../lib/words";
import type { Total } from "../api";
import { countFlags } from "../model";
import { countState } from "./faces";
export type BoardElement = HTMLElement | SVGElement;

export function appendDiv(parent: Element, className: string, role?: string) {
  const element = parent.appendChild(document.createElement("div"));
  element.className = className;
  if (role) element.setAttribute("role", role);
  return element;
}

export function appendSvg(parent: Element, tag: string, attributes: Record<string, string> = {}) {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** Words for screen readers, and the elements that they are said of. */
export type Phrase = readonly [words: string, elements: readonly Element[]];

/** Set an attribute only if it differs, since even a write of the same value costs a restyle. */
export function update(element: Element, name: string, value: string): boolean {
  const differs = element.getAttribute(name) !== value;
  if (differs) element.setAttribute(name, value);
  return differs;
}

/** Classes that come and go, each remembered with the few elements that have it. */
export class Decorations {
  private readonly wearers = new Map<string, Set<Element>>();
  private described = new Map<Element, string>();

  /** Give a class to these elements, and take it from all others. */
  set(name: string, elements: readonly Element[]) {
    const next = new Set(elements);
    for (const old of this.wearers.get(name) ?? []) if (!next.has(old)) old.classList.remove(name);
    for (const element of next) element.classList.toggle(name, true);
    this.wearers.set(name, next);
  }

  /** Give screen readers these words with their elements, and no others. */
  describe(phrases: readonly Phrase[]) {
    const next = new Map<Element, string>();
    for (const [words, elements] of phrases) {
      for (const element of new Set(elements)) {
        next.set(element, next.has(element) ? `${next.get(element)}, ${words}` : words);
      }
    }
    for (const old of this.described.keys()) {
      if (!next.has(old)) old.removeAttribute("aria-description");
    }
    for (const [element, words] of next) update(element, "aria-description", words);
    this.described = next;
  }
}

export interface DrawnTotal extends Total {
  element: BoardElement;
}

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
  const label = t("board-total", { name, left: formatSigned(left), mines });
  if (update(element, "aria-label", label)) {
    figure(element, "all").textContent = String(mines);
    const remainder = figure(element, "left");
    remainder.textContent = formatSigned(left);
    remainder.classList.toggle("negative", left < 0);
  }
}
