import type { ComponentChildren } from "preact";
import { t } from "../../../lib/words";
import { Figures } from "../../../ui/Figures";

/** What can follow a game's end. */
export interface Onward {
  next: (byKeyboard: boolean) => void;
  carryOn: (byKeyboard: boolean) => void;
}

interface Props {
  status: string;
  /** In place of the status's own. */
  heading?: ComponentChildren;
  badge?: string;
  note: ComponentChildren;
  figures: Record<string, ComponentChildren>;
  /** What to do next. */
  children: ComponentChildren;
}

export function ResultCard({ status, heading, badge, note, figures, children }: Props) {
  return (
    <div class={`panel result ${status}`}>
      <div class="verdict">
        <h2>
          {heading ?? t(`result-heading-${status}`)}{" "}
          {badge && <span class="badge warning">{badge}</span>}
        </h2>
        <p>{note}</p>
      </div>
      <Figures items={figures} />
      <div class="result-actions">{children}</div>
    </div>
  );
}
