import type { Game, Schemas, Variant } from "../api/types";
import { formatCount, formatPercent, formatRate, formatTime } from "../lib/format";
import { opensCells } from "../state/variants";

/** A finished game's figures, by their labels. 3BV means nothing where no cell is opened. */
export function measuresOf(game: Game, result: Schemas["Result"], variant: Variant) {
  const Time = formatTime(result.time_ms);
  if (!opensCells(variant)) return { Time, Moves: formatCount(result.clicks) };
  return {
    Time,
    "3BV": game.status === "won" ? result.bbbv : `${result.bbbv_solved}/${result.bbbv}`,
    "3BV/s": formatRate(result.bbbv_per_s),
    Efficiency: formatPercent(result.efficiency),
  };
}
