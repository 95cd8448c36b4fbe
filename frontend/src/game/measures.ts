import type { Game, Schemas } from "../api/types";
import { formatCount, formatPercent, formatRate, formatTime } from "../lib/format";
import { hasSpeed } from "../state/variants";

/** The clock starts with the first reveal, so a game that ends on it has no pace. */
export const tookTime = ({ time_ms }: { time_ms: number }) => time_ms > 1;

/** A finished game's figures, by their labels. */
export function measuresOf(game: Game, result: Schemas["Result"]) {
  const Time = formatTime(result.time_ms);
  if (!hasSpeed(game)) return { Time, Moves: formatCount(result.clicks) };
  const bbbv = game.status === "won" ? result.bbbv : `${result.bbbv_solved}/${result.bbbv}`;
  if (!tookTime(result)) return { Time, "3BV": bbbv };
  return {
    Time,
    "3BV": bbbv,
    "3BV/s": formatRate(result.bbbv_per_s),
    Efficiency: formatPercent(result.efficiency),
  };
}
