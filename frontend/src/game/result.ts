/** What the site says of a finished game: its figures, its link, and why it is not ranked. */

import type { Game, Schemas } from "../api/types";
import { closeOf } from "../lib/days";
import { formatCount, formatPercent, formatRate, formatTime } from "../lib/format";
import { t } from "../lib/words";
import { hasSpeed } from "../state/variants";
import { share } from "../ui/share";
import { hrefOf } from "./address";

/** The clock starts with the first reveal, so a game that ends on it has no pace. */
export const tookTime = ({ time_ms }: { time_ms: number }) => time_ms > 1;

/** A finished game's figures, by their labels. */
export function measuresOf(game: Game, result: Schemas["Result"]) {
  const [time, moves] = [formatTime(result.time_ms), formatCount(result.clicks)];
  // Its clock and its moves began at the loss, so they say nothing of the board's 3BV.
  if (game.source === "carried_on") {
    return { [t("result-time-since")]: time, [t("result-moves-since")]: moves };
  }
  if (!hasSpeed(game)) return { [t("result-time")]: time, [t("result-moves")]: moves };
  const bbbv = game.status === "won" ? result.bbbv : `${result.bbbv_solved}/${result.bbbv}`;
  if (!tookTime(result)) return { [t("result-time")]: time, "3BV": bbbv };
  return {
    [t("result-time")]: time,
    "3BV": bbbv,
    "3BV/s": formatRate(result.bbbv_per_s),
    [t("result-efficiency")]: formatPercent(result.efficiency),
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
  const copied = t(isOpenDaily(game) ? "result-daily-copied" : "result-board-copied");
  if (href) share(location.origin + href, copied);
}

/** Why a game is not ranked, as a sentence. */
export const whyUnranked = (reason: string) => t(`result-unranked-${reason.replaceAll("_", "-")}`);
