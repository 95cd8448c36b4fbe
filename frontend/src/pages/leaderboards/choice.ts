import type { operations } from "../../api/schema";
import type { Schemas, Variant } from "../../api/types";
import { asDay } from "../../lib/days";
import { oneOf, type Query } from "../../lib/links";
import { opensCells } from "../../state/variants";

type Parameters = operations["get_leaderboard"]["parameters"];

const PERIODS = ["day", "week", "month", "all"] as const;

/** A ranking that exists. */
export interface Choice {
  variant: Variant;
  level: Schemas["Level"];
  grade?: Schemas["Grade"];
  span: "daily" | (typeof PERIODS)[number];
  /** A day within the span; undefined for the present one. */
  date?: string;
  order: Schemas["Measure"];
  players: "humans" | "bots";
  nf: boolean;
  /** Only the reader and those whom they follow. */
  following: boolean;
  /** Only this player. */
  player?: string;
}

/**
 * The ranking nearest to what an address asks for. Whatever does not apply gives way to a default,
 * so that changing one part of the address never leads to a ranking that the server refuses.
 */
export function readChoice(query: Query, variants: Variant[], today: string): Choice {
  const variant =
    variants.find(({ name }) => name === query.variant) ??
    variants.find(({ line_totals }) => line_totals) ??
    (variants[0] as Variant);
  const level =
    variant.levels.find(({ name }) => name === query.level) ??
    variant.levels.find(({ daily }) => daily && query.daily) ??
    (variant.levels[0] as Schemas["Level"]);
  const span = query.daily && level.daily ? "daily" : (oneOf(PERIODS, query.period) ?? "all");
  const day = asDay(span === "daily" ? query.daily : query.date);
  const grade = span === "daily" ? undefined : oneOf(level.grades, query.grade);
  const isSpeed = variant.ranked_by === "bbbv_per_s";
  const order = isSpeed ? oneOf(["bbbv_per_s", "time"], query.order) : undefined;
  return {
    variant,
    level,
    // A daily has a grade of its own, which the server fills in.
    grade: span === "daily" ? undefined : (grade ?? level.default_grade ?? undefined),
    span,
    date: span !== "all" && day && day <= today ? day : undefined,
    order: order ?? variant.ranked_by,
    players: query.players === "bots" ? "bots" : "humans",
    nf: query.nf === "true" && opensCells(variant),
    following: query.following === "true",
    player: query.player || undefined,
  };
}

/** The part of a query, the page's or the API's, that names a stretch of time. */
export const spanQuery = (span: Choice["span"], date?: string) =>
  span === "daily"
    ? { daily: date ?? "today", period: undefined, date: undefined }
    : { daily: undefined, period: span, date };

export function requestFor({ variant, level, span, date, ...rest }: Choice) {
  return {
    path: { variant: variant.name, level: level.name } as Parameters["path"],
    query: { ...spanQuery(span, date), ...rest },
  };
}
