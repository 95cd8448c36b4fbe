import type { ComponentChildren } from "preact";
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

const HEADINGS: Record<string, string> = {
  won: "You won",
  lost: "You hit a mine",
  abandoned: "Game given up",
};

export function ResultCard({ status, heading, badge, note, figures, children }: Props) {
  return (
    <div class={`panel result ${status}`}>
      <div class="verdict">
        <h2>
          {heading ?? HEADINGS[status]} {badge && <span class="badge warning">{badge}</span>}
        </h2>
        <p>{note}</p>
      </div>
      <Figures items={figures} />
      <div class="result-actions">{children}</div>
    </div>
  );
}
