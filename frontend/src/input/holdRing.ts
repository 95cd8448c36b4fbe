import { createSvg } from "../lib/dom";
import { settings } from "../state/settings";
import type { Hold } from "./touch";
import "./holdRing.css";

/** Quick taps end before the ring appears. */
const SHOWN_AFTER_MS = 90;

/** A long press's progress, as a ring wide enough to show around the finger. */
export function holdRing(): Pick<Hold, "showProgress" | "endProgress"> {
  const ring = createSvg({ class: "hold-ring", viewBox: "-50 -50 100 100" });
  ring.innerHTML = '<circle r="45"/><circle r="45" pathLength="1"/>';
  return {
    showProgress({ x, y }, delayMs) {
      ring.style.left = `${x}px`;
      ring.style.top = `${y}px`;
      document.body.append(ring);
      // Scripted, so that it still runs under reduced motion: the progress is information.
      ring.animate({ opacity: [0, 1] }, { delay: SHOWN_AFTER_MS, duration: 50, fill: "backwards" });
      ring.lastElementChild?.animate({ strokeDashoffset: [1, 0] }, delayMs);
    },
    endProgress(completed) {
      for (const animation of ring.getAnimations({ subtree: true })) animation.cancel();
      ring.remove();
      if (completed && settings.value.vibrate) navigator.vibrate?.(25);
    },
  };
}
