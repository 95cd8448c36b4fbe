import type { ComponentChildren } from "preact";
import { Figures } from "../../../ui/Figures";

interface Props {
  status: string;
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

export function ResultCard({ status, badge, note, figures, children }: Props) {
  return (
    <div class={`panel result ${status}`}>
      <div class="verdict">
        <h2>
          {HEADINGS[status]} {badge && <span class="badge warning">{badge}</span>}
        </h2>
        <p>{note}</p>
      </div>
      <Figures items={figures} />
      <div class="result-actions">{children}</div>
    </div>
  );
}
