import type { Cell } from "../../board/model";
import type { Review } from "../../coach/useReview";
import { formatCount, formatTime } from "../../lib/format";
import { t } from "../../lib/words";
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
  if (looksAhead) return t("replay-ahead", { deed: describeMove(replay, review, count, placeOf) });
  if (!count) return t("replay-start");
  const deed = describeMove(replay, review, count - 1, placeOf);
  return t("replay-move", { move: count, count: replay.moves.length, deed });
}

export function Transport(props: Props) {
  const { reel, review, playback } = props;
  const { spot, count, speed, isPlaying, stopAt } = playback;
  return (
    <section class="card game-transport" aria-label={t("replay-playback")}>
      <Timeline reel={reel} review={review} playback={playback} />
      <div class="game-buttons">
        <IconButton
          kind="primary"
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? t("tools-pause") : t("replay-play")}
          onClick={playback.toggle}
        />
        <IconButton icon="left" label={t("replay-previous")} onClick={() => stopAt(count - 1)} />
        <IconButton icon="right" label={t("replay-next")} onClick={() => stopAt(count + 1)} />
        <span class="game-clock numeric" role="timer">
          {formatTime(reel.clockAt(spot))}
        </span>
        <select
          aria-label={t("replay-speed")}
          value={speed}
          onChange={(event) => playback.setSpeed(Number(event.currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {formatCount(each)}×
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
