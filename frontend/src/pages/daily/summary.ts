import { api, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { formatCount, formatTime, plural } from "../../lib/format";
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
  if (!level?.rows) return level && `${level.min_cells} to ${level.max_cells} cells`;
  return `${level.rows} × ${level.cols} · ${plural(level.mines, "mine")}`;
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
  const place = `${formatCount(placing.rank)} of ${formatCount(placing.out_of)}`;
  return placing.listed ? `rank ${place}` : `would rank ${place}`;
}

function resultLine(daily: Daily): string {
  const { time_ms, tries, unranked_reason } = daily.standing;
  const name = boardName(daily.variant, daily.level);
  if (time_ms === null) return `✗ ${name}`;
  const unranked = tries > 1 ? `unranked, ${tries} tries` : "unranked";
  const note = unranked_reason === "held" ? "held for review" : (placeOf(daily) ?? unranked);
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
    `Surefoot daily, ${day.date}`,
    ...ended.map(resultLine),
    ...(hasStreak ? [`${plural(day.streak.current, "day")} in a row`] : []),
    `${origin}/daily?date=${day.date}`,
  ].join("\n");
}
