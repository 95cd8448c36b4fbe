import type { Cell } from "../../board/model";
import type { Review } from "../../coach/useReview";
import { formatCount, formatTime } from "../../lib/format";
import { IconButton } from "../../ui/Button";
import { describeMove } from "./moments";
import type { Reel } from "./reel";
import { Timeline } from "./Timeline";
import type { Playback } from "./usePlayback";
import "./transport.css";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

interface Props {
  reel: Reel;
  review?: Review;
  playback: Playback;
  /** The board points at the move to come instead of the last one. */
  looksAhead: boolean;
  placeOf: (cell: Cell) => string;
}

function caption({ reel: { replay }, review, playback: { count }, looksAhead, placeOf }: Props) {
  if (looksAhead) return `Next: ${describeMove(replay, review, count, placeOf)}`;
  if (!count) return "Before the first move.";
  const move = `${formatCount(count)} of ${formatCount(replay.moves.length)}`;
  return `Move ${move}: ${describeMove(replay, review, count - 1, placeOf)}`;
}

export function Transport(props: Props) {
  const { reel, review, playback } = props;
  const { spot, count, speed, isPlaying, stopAt } = playback;
  return (
    <section class="card game-transport" aria-label="Playback">
      <Timeline reel={reel} review={review} playback={playback} />
      <div class="game-buttons">
        <IconButton
          kind="primary"
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play"}
          onClick={playback.toggle}
        />
        <IconButton icon="left" label="Previous move" onClick={() => stopAt(count - 1)} />
        <IconButton icon="right" label="Next move" onClick={() => stopAt(count + 1)} />
        <span class="game-clock numeric" role="timer">
          {formatTime(reel.clockAt(spot))}
        </span>
        <select
          aria-label="Speed"
          value={speed}
          onChange={(event) => playback.setSpeed(Number(event.currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
      </div>
      <p class="game-caption muted small numeric" aria-live={isPlaying ? "off" : "polite"}>
        {caption(props)}
      </p>
    </section>
  );
}
