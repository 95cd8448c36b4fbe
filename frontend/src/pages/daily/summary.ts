import { api, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { siteName } from "../../lib/dom";
import { formatTime } from "../../lib/format";
import { t } from "../../lib/words";
import { boardName, findVariant, loadVariants } from "../../state/variants";

export type Day = Schemas["Dailies"];
export type Daily = Schemas["Daily"];

export async function loadDay(date?: string) {
  const request = api.GET("/api/v1/dailies/", { params: { query: { date } } });
  return (await Promise.all([unwrap(request), loadVariants()]))[0];
}

export const isWon = ({ standing }: Pick<Daily, "standing">) => standing.status === "won";

export const addressDate = ({ date, today }: Day) => (date === today ? "today" : date);

export function sizeOf(daily: Daily): string | undefined {
  const level = findVariant(daily.variant)?.levels.find(({ name }) => name === daily.level);
  if (!level) return undefined;
  if (!level.rows) return t("daily-cells", { least: level.min_cells, most: level.max_cells });
  return t("daily-size", { rows: level.rows, cols: level.cols, count: level.mines });
}

const sizeRank = ({ variant, level }: Daily) =>
  findVariant(variant)?.levels.findIndex(({ name }) => name === level) ?? 0;

/** A game that waits for the player, or else the smallest board that they have yet to try. */
export function nextBoard({ dailies }: Day): Daily | undefined {
  const smallestFirst = dailies.toSorted((one, other) => sizeRank(one) - sizeRank(other));
  const first = (status: string) =>
    smallestFirst.find(({ standing }) => standing.status === status);
  return first("in_play") ?? first("not_played");
}

/** "rank 3 of 40", or where a guest would stand. */
export function placeOf({ placing }: Daily): string | undefined {
  if (!placing) return undefined;
  const { listed, rank, out_of: total } = placing;
  return t(listed ? "daily-rank" : "daily-would-rank", { rank, total });
}

function resultLine(daily: Daily): string {
  const { time_ms, tries, unranked_reason } = daily.standing;
  const name = boardName(daily.variant, daily.level);
  if (time_ms === null) return `✗ ${name}`;
  const unranked = tries > 1 ? t("daily-unranked-tries", { count: tries }) : t("daily-unranked");
  const note = unranked_reason === "held" ? t("daily-held") : (placeOf(daily) ?? unranked);
  return `✓ ${name}: ${formatTime(time_ms)}, ${note}`;
}

/**
 * The day's results for a friend who has yet to play. It leaves out 3BV/s, which beside the time
 * would tell the board's 3BV, and it links to the day rather than to a replay.
 */
export function shareText(day: Day, origin: string): string {
  const ended = day.dailies.filter(({ standing }) => ["won", "lost"].includes(standing.status));
  const hasStreak = day.date === day.today && day.streak.current > 1;
  return [
    t("daily-share-title", { site: siteName.value, date: day.date }),
    ...ended.map(resultLine),
    ...(hasStreak ? [t("daily-in-a-row", { count: day.streak.current })] : []),
    `${origin}/daily?date=${day.date}`,
  ].join("\n");
}
