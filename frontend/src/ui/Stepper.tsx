import type { ComponentChildren } from "preact";
import { t } from "../lib/words";
import { IconButton } from "./Button";
import "./stepper.css";

interface Props {
  /** What one step is. */
  unit: "day" | "week" | "month";
  onEarlier?: () => void;
  onLater?: () => void;
  children: ComponentChildren;
}

/** A stretch of time, between buttons that lead to the one before and the one after. */
export function Stepper({ unit, onEarlier, onLater, children }: Props) {
  // A button that is truly disabled would drop the keyboard's focus at the last step.
  return (
    <div class="stepper">
      <IconButton
        icon="left"
        label={t(`stepper-previous-${unit}`)}
        aria-disabled={!onEarlier}
        onClick={onEarlier}
      />
      <span aria-live="polite">{children}</span>
      <IconButton
        icon="right"
        label={t(`stepper-next-${unit}`)}
        aria-disabled={!onLater}
        onClick={onLater}
      />
    </div>
  );
}
