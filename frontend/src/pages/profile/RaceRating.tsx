import { useRef } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { formatDate } from "../../lib/days";
import { useSize } from "../../lib/dom";
import { formatCount } from "../../lib/format";
import { playerLink } from "../../lib/links";
import { t } from "../../lib/words";
import { useResource } from "../../state/useResource";
import { Figures } from "../../ui/Figures";
import { type Column, NO_VALUE, Table } from "../../ui/Table";
import { formatChange, formatRating } from "../race/racers";
import { INSET as DATED_INSET, gridLines } from "./Chart";
import { ticksFor } from "./series";

type Result = Schemas["RaceResult"];

const INSET = { ...DATED_INSET, bottom: 10 };
const LISTED = 5;

const columns = (): Column<Result>[] => [
  {
    title: t("race-history-rival"),
    class: "main",
    cell: ({ rival }) =>
      rival ? (
        <a href={playerLink(rival)}>
          <bdi>{rival}</bdi>
        </a>
      ) : (
        NO_VALUE
      ),
  },
  {
    title: t("race-history-result"),
    cell: ({ score }) =>
      [t("race-history-lost"), t("race-history-drew"), t("race-history-won")][2 * score],
  },
  {
    title: t("race-history-change"),
    class: "strong",
    cell: (each) => formatChange(each.after - each.before),
  },
  { title: t("race-history-date"), class: "extra muted", cell: ({ at }) => formatDate(at) },
];

function History({ history }: { history: Result[] }) {
  const frame = useRef<HTMLDivElement>(null);
  const { width = 0, height = 0 } = useSize(frame) ?? {};
  const ratings = [history[0]?.before ?? 0, ...history.map(({ after }) => after)];
  const ticks = ticksFor(ratings).filter(Number.isInteger);
  const [low, high] = [Math.min(...ratings, ...ticks), Math.max(...ratings, ...ticks)];
  const x = (index: number) =>
    INSET.left + ((width - INSET.left - INSET.right) * index) / history.length;
  const y = (rating: number) =>
    INSET.top + ((height - INSET.top - INSET.bottom) * (high - rating)) / (high - low || 1);
  return (
    <figure class="profile-chart">
      <div ref={frame}>
        {width > 0 && (
          <svg
            role="img"
            aria-label={t("race-history-chart", {
              first: String(ratings[0]),
              last: String(ratings.at(-1)),
            })}
          >
            {gridLines(ticks, y, width, String)}
            <polyline points={ratings.map((each, index) => `${x(index)},${y(each)}`).join(" ")} />
          </svg>
        )}
      </div>
    </figure>
  );
}

/** Nothing, for a player who has had no rated race. */
export function RaceRating({ username }: { username: string }) {
  const { data } = useResource(
    () =>
      unwrap(api.GET("/api/v1/players/{username}/ratings/", { params: { path: { username } } })),
    [username],
  );
  const race = data?.results.find(({ kind }) => kind === "race");
  if (!race) return null;
  return (
    <section class="card stack">
      <h2>{t("race-races")}</h2>
      <Figures
        items={{
          [race.provisional ? t("race-rating-provisional") : t("race-rating")]: formatRating(
            race.rating,
            race.provisional,
          ),
          [t("race-rank")]: race.rank && formatCount(race.rank),
          [t("race-rated-races")]: formatCount(race.count),
        }}
      />
      <History history={race.history} />
      <Table
        label={t("race-history")}
        columns={columns()}
        rows={race.history.slice(-LISTED).reverse()}
      />
    </section>
  );
}
