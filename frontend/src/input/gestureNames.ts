import { flagMode } from "../game/session";

/** How to open a cell and how to flag one just now, each as the start of a sentence. */
export function gestureNames() {
  if (matchMedia("(pointer: coarse)").matches) {
    return flagMode.value ? { open: "Hold", flag: "Tap" } : { open: "Tap", flag: "Hold" };
  }
  // A mouse has no long press, so in flag mode none of its buttons opens a cell.
  return { open: flagMode.value ? "Turn Flag mode off and click" : "Click", flag: "Right-click" };
}
