import type { ComponentProps } from "preact";
import { t } from "../../../lib/words";
import "../../../board/drawing/classic.css";

const EYES = "M8.7 8.8v1.4m6.6-1.4v1.4";
const SMILE = "M7.5 14.3c2 3.6 7 3.6 9 0";

const FEATURES = {
  ready: EYES + SMILE,
  pressing: `${EYES}M10 15.5a2 2.2 0 1 0 4 0 2 2.2 0 1 0-4 0`,
  won: `M3 9.5 6 8h12l3 1.5M6.3 8.5c0 4 4.5 4 4.5 0zm1 1.4h2.5m3.4-1.4c0 4 4.5 4 4.5 0zm1 1.4h2.5${SMILE}`,
  lost: "m7.2 7.8 3 3m0-3-3 3m6.6-3 3 3m0-3-3 3M8 17c1.8-3 6.2-3 8 0",
};

interface Props extends Pick<ComponentProps<"button">, "onClick"> {
  mood: keyof typeof FEATURES;
  label?: string;
}

/** The classic look's way to a new game, which also shows how this one is going. */
export default function FaceButton({ mood, label = t("tools-new-game"), onClick }: Props) {
  return (
    <button
      type="button"
      class="face-button"
      data-look="classic"
      data-mood={mood}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="10.5" />
        <path d={FEATURES[mood]} />
      </svg>
    </button>
  );
}
