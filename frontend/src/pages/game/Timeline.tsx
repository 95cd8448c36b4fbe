import { useMemo } from "preact/hooks";
import type { Review } from "../../coach/useReview";
import { formatTime } from "../../lib/format";
import { t } from "../../lib/words";
import { type Moment, momentsOf } from "./moments";
import type { Reel } from "./reel";
import type { Playback } from "./usePlayback";

const FAR = Number.POSITIVE_INFINITY;
/** In moves: a slider's own steps would be single milliseconds. */
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -FAR,
  End: FAR,
};

interface MarksProps {
  reel: Reel;
  review: Review;
  onPick: (index: number) => void;
}

function Marks({ reel, review, onPick }: MarksProps) {
  const share = (count: number) => (100 * reel.spotOf(count)) / reel.length;
  const ticks = review.moves
    .filter(({ verdict }) => verdict === "proved")
    .map(({ index }) => `M${share(index + 1).toFixed(2)} 0v1`);
  // Out of the tab order: the review lists the same moments, with room for a finger.
  const pin = ({ index, kind, title }: Moment) => (
    <button
      key={index}
      type="button"
      tabIndex={-1}
      title={title}
      aria-label={t("replay-moment", { title, move: index + 1 })}
      style={{ left: `${share(index + 1)}%` }}
      onClick={() => onPick(index)}
    >
      <i class="game-mark" data-kind={kind} />
    </button>
  );
  return (
    <div class="game-marks">
      <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
        {review.time.pauses.map(({ index }) => (
          <rect key={index} x={share(index)} width={share(index + 1) - share(index)} height={1} />
        ))}
        <path d={ticks.join("")} />
      </svg>
      {momentsOf(review, reel.replay).map(pin)}
    </div>
  );
}

interface Props {
  reel: Reel;
  review?: Review;
  playback: Playback;
}

export function Timeline({ reel, review, playback }: Props) {
  const { spot, count, seek, stopAt } = playback;
  const marks = useMemo(
    () => review && <Marks reel={reel} review={review} onPick={stopAt} />,
    [reel, review],
  );
  const onKeyDown = (event: KeyboardEvent) => {
    const step = KEY_STEPS[event.key];
    if (event.altKey || event.metaKey || !(step || event.key === " ")) return;
    event.preventDefault();
    if (step) stopAt(count + step);
    else playback.toggle();
  };
  const time = formatTime(reel.clockAt(reel.spotOf(count)));
  return (
    <div class="game-timeline" style={{ "--played": spot / reel.length }}>
      {marks}
      <input
        type="range"
        aria-label={t("replay-timeline")}
        aria-valuetext={t("replay-spot", { move: count, count: reel.replay.moves.length, time })}
        max={reel.length}
        value={Math.floor(spot)}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
