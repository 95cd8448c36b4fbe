import { flagMode } from "../game/session";

const isTouch = () => matchMedia("(pointer: coarse)").matches;

/** How to open a cell and how to flag one just now, each as the start of a sentence. */
export function gestureNames() {
  if (isTouch()) {
    return flagMode.value ? { open: "Hold", flag: "Tap" } : { open: "Tap", flag: "Hold" };
  }
  // A mouse has no long press, so in flag mode none of its buttons opens a cell.
  return { open: flagMode.value ? "Turn Flag mode off and click" : "Click", flag: "Right-click" };
}

/** How a board is played, for somebody who may never have seen one. */
export function howToPlay(opensCells: boolean) {
  const { open, flag } = gestureNames();
  if (opensCells) return `${open} a cell to open it. ${flag} one to flag it.`;
  return `${isTouch() ? "Tap" : "Click"} a cell to flag it, and again for the next mark.`;
}
