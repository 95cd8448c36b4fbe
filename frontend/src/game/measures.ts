import type { Game, Schemas, Variant } from "../api/types";
import { formatCount, formatPercent, formatRate, formatTime } from "../lib/format";
import { opensCells } from "../state/variants";

/** A finished game's figures, by their labels. 3BV means nothing where no cell is opened. */
export function measuresOf(game: Game, result: Schemas["Result"], variant: Variant) {
  const Time = formatTime(result.time_ms);
  if (!opensCells(variant)) return { Time, Moves: formatCount(result.clicks) };
  const bbbv = game.status === "won" ? result.bbbv : `${result.bbbv_solved}/${result.bbbv}`;
  // The clock starts with the first reveal, so a game that ends on it has no pace.
  if (result.time_ms <= 1) return { Time, "3BV": bbbv };
  return {
    Time,
    "3BV": bbbv,
    "3BV/s": formatRate(result.bbbv_per_s),
    Efficiency: formatPercent(result.efficiency),
  };
}
