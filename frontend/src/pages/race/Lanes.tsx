import type { ComponentChildren } from "preact";
import { formatClock, formatPercent, formatTime } from "../../lib/format";
import { t } from "../../lib/words";
import { useCountdown } from "./useCountdown";
import type { Race, Racer } from "./useRace";

export type Lane = Pick<Racer, "username" | "status" | "progress" | "time_ms"> &
  Partial<Pick<Racer, "away" | "timed_out">> & { isMine?: boolean };

const SOON_SECONDS = 60;

/** How a player has ended, or how far they are. */
export function stateOf({ status, progress, time_ms, away, timed_out }: Lane) {
  if (time_ms) return formatTime(time_ms);
  if (status === "lost") return t("race-hit-mine");
  if (status === "abandoned") return timed_out ? t("race-timed-out") : t("race-unfinished");
  return away ? t("race-away") : formatPercent(Math.min(progress, 0.99));
}

export function Name({ username, isMine }: Pick<Lane, "username" | "isMine">) {
  return <bdi class="race-name">{isMine ? t("race-you") : username}</bdi>;
}

export function Bar({ lane }: { lane: Lane }) {
  return (
    <progress class={`race-bar ${lane.status}`} value={lane.progress} aria-label={lane.username} />
  );
}

/** The time that is left, once somebody has won or it is short. */
export function Deadline({ race, children }: { race?: Race; children?: ComponentChildren }) {
  const seconds = useCountdown(race, race?.ends_at);
  const isWon = race?.players.some((each) => each.time_ms);
  if (seconds === undefined || !(isWon || seconds <= SOON_SECONDS)) return <>{children}</>;
  return (
    <strong class="race-deadline numeric" role="timer">
      {t("race-ends-in", { time: formatClock(1000 * seconds) })}
    </strong>
  );
}

interface Props {
  lanes: Lane[];
  /** One line under them. */
  note?: ComponentChildren;
  children?: ComponentChildren;
}

/** Everyone's progress, over the board. Its height never changes, so the board never moves. */
export function Lanes({ lanes, note, children }: Props) {
  return (
    <div class="race-strip">
      <div>
        <ul aria-label={t("race-progress")}>
          {lanes.map((lane) => (
            <li key={`${lane.isMine}${lane.username}`} data-mine={lane.isMine}>
              <Name {...lane} />
              <span class="muted numeric">{stateOf(lane)}</span>
              <Bar lane={lane} />
            </li>
          ))}
        </ul>
        {note && <p class="race-note">{note}</p>}
      </div>
      {children}
    </div>
  );
}
