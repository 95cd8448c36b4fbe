import type { ComponentChildren } from "preact";
import { formatPercent, formatTime } from "../../lib/format";
import type { Racer } from "./useRace";

export type Lane = Pick<Racer, "username" | "status" | "progress" | "time_ms"> & {
  away?: boolean;
  isMine?: boolean;
};

/** How a player has ended, or how far they are. */
export function stateOf({ status, progress, time_ms, away }: Lane) {
  if (time_ms) return formatTime(time_ms);
  if (status === "lost") return "Hit a mine";
  if (status === "abandoned") return "Did not finish";
  return away ? "Away" : formatPercent(Math.min(progress, 0.99));
}

export function Bar({ lane }: { lane: Lane }) {
  return (
    <progress class={`race-bar ${lane.status}`} value={lane.progress} aria-label={lane.username} />
  );
}

interface Props {
  lanes: Lane[];
  /** The progress is out of date, which is said in its place. */
  isCutOff?: boolean;
  children?: ComponentChildren;
}

/** Everyone's progress, over the board. Its height never changes, so the board never moves. */
export function Lanes({ lanes, isCutOff, children }: Props) {
  return (
    <div class="race-strip">
      <p role="status" class="race-cut-off">
        {isCutOff && <span class="badge warning">Connection lost. Reconnecting…</span>}
      </p>
      <ul aria-label="Progress">
        {lanes.map((lane) => (
          <li key={`${lane.isMine}${lane.username}`} data-mine={lane.isMine}>
            <span class="race-name">{lane.isMine ? "You" : lane.username}</span>
            <span class="muted numeric">{stateOf(lane)}</span>
            <Bar lane={lane} />
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}
