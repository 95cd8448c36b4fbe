import type { ComponentChildren } from "preact";
import { IconButton } from "./Button";
import "./stepper.css";

interface Props {
  /** What one step is: "month", "week". */
  unit: string;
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
        label={`Previous ${unit}`}
        aria-disabled={!onEarlier}
        onClick={onEarlier}
      />
      <span aria-live="polite">{children}</span>
      <IconButton icon="right" label={`Next ${unit}`} aria-disabled={!onLater} onClick={onLater} />
    </div>
  );
}
