/** What the site says of a finished game: its figures, its link, and why it is not ranked. */
import type { Game, Schemas } from "../api/types";
import { closeOf } from "../lib/days";
import { formatCount, formatPercent, formatRate, formatTime } from "../lib/format";
import { hasSpeed } from "../state/variants";
import { share } from "../ui/share";
import { hrefOf } from "./address";

/** The clock starts with the first reveal, so a game that ends on it has no pace. */
export const tookTime = ({ time_ms }: { time_ms: number }) => time_ms > 1;

/** A finished game's figures, by their labels. */
export function measuresOf(game: Game, result: Schemas["Result"]) {
  const Time = formatTime(result.time_ms);
  // Its clock and its moves began at the loss, so they say nothing of the board's 3BV.
  if (game.source === "carried_on") {
    return { "Time since the loss": Time, "Moves since": formatCount(result.clicks) };
  }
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

export const isOpenDaily = ({ daily }: Game) =>
  daily !== null && Date.now() < Date.parse(closeOf(daily));

/** Where a friend can play a finished game's board. An open daily can be played only as the daily. */
export function boardHref(game: Game): string | undefined {
  const { variant, level, daily, result } = game;
  if (daily && isOpenDaily(game)) return hrefOf({ variant, level, daily });
  return result?.puzzle ? hrefOf({ puzzle: result.puzzle }) : undefined;
}

export function shareBoard(game: Game) {
  const href = boardHref(game);
  const what = isOpenDaily(game) ? "daily" : "board";
  if (href) share(location.origin + href, `Link copied. A friend can play this ${what}.`);
}

const UNRANKED: Record<string, string> = {
  custom: "Custom sizes are not ranked.",
  own_layout: "Your own boards are not ranked.",
  shared: "Shared boards are not ranked.",
  past_daily: "Past dailies are not ranked.",
  second_try: "Only the first try at a daily is ranked.",
  hint: "Games with a hint are not ranked.",
  not_won: "Only wins are ranked.",
  after_close: "Not ranked: the daily closed before this win.",
  low_bbbv: "Not ranked: this board’s 3BV is under the level’s minimum.",
  held: "Held for review: so fast that staff will look before it is ranked.",
  rejected: "Not ranked: staff rejected this win after a review.",
  voided: "Not ranked: staff voided this score.",
  paused: "Games that were paused are not ranked.",
  carried_on: "Games carried on after a loss are not ranked.",
  imported: "Desktop replays are not ranked.",
  race: "Races are not ranked.",
  collection: "Campaign and collection boards are not ranked.",
  design: "Designs are not ranked.",
  clock_stepped: "Not ranked: the server’s clock was set back during this game.",
};

/** Why a game is not ranked, as a sentence. */
export const whyUnranked = (reason: string) => UNRANKED[reason] ?? "This game is not ranked.";
