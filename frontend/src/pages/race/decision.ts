import type { Replay } from "../game/reel";
import { paceOf } from "./pace";

export interface Decision {
  atMs: number;
  /** The loser hit a mine or stopped first, or else the winner went ahead for good. */
  by: "mine" | "stop" | "lead";
}

/** The moment at which a race between two games was decided. */
export function decisionOf(winner: Replay, loser: Replay, opensCells: boolean): Decision {
  const [ahead, behind] = [paceOf(winner, opensCells), paceOf(loser, opensCells)];
  const times = [...winner.moves, ...loser.moves].map(({ at_ms }) => at_ms).sort((a, b) => a - b);
  let leadsFrom: number | undefined;
  for (const ms of times.filter((each) => each <= winner.game.elapsed_ms)) {
    leadsFrom = ahead(ms) > behind(ms) ? (leadsFrom ?? ms) : undefined;
  }
  const { status, elapsed_ms } = loser.game;
  // Between two who both failed, going further is what counts.
  const isByLead =
    winner.game.status === "won"
      ? status === "won" || elapsed_ms > winner.game.elapsed_ms
      : status === "lost" && (leadsFrom ?? 0) > elapsed_ms;
  if (isByLead) return { atMs: leadsFrom ?? winner.game.elapsed_ms, by: "lead" };
  return { atMs: elapsed_ms, by: status === "lost" ? "mine" : "stop" };
}
