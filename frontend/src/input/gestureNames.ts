import { flagMode } from "../game/session";
import { t } from "../lib/words";

const isTouch = () => matchMedia("(pointer: coarse)").matches;

/** How to open a cell and how to flag one just now, for a message to choose its verb by. */
export function gestureNames() {
  if (isTouch()) {
    return flagMode.value ? { open: "hold", flag: "tap" } : { open: "tap", flag: "hold" };
  }
  // A mouse has no long press, so in flag mode none of its buttons opens a cell.
  return { open: flagMode.value ? "switch" : "click", flag: "right" };
}

/** How a board is played, for somebody who may never have seen one. */
export function howToPlay(opensCells: boolean) {
  if (opensCells) return t("tools-how-to-open", gestureNames());
  return t(isTouch() ? "tools-how-to-mark-touch" : "tools-how-to-mark-mouse");
}
