import { api, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { useTitle } from "../../lib/dom";
import { formatCount } from "../../lib/format";
import { playerLink, useQuery } from "../../lib/links";
import { t } from "../../lib/words";
import { useResource } from "../../state/useResource";
import { Segmented } from "../../ui/Segmented";
import { Loaded } from "../../ui/States";
import { type Column, NO_VALUE, Table } from "../../ui/Table";
import { formatRating } from "./racers";

type Row = Schemas["RatedPlayer"];

const BEST = 10;

function columnsFor(me: Row | null): Column<Row>[] {
  const name = ({ username, private: isPrivate }: Row) => (
    <>
      <bdi>{isPrivate ? username : <a href={playerLink(username)}>{username}</a>}</bdi>{" "}
      {username === me?.username && <span class="badge good">{t("race-you")}</span>}
    </>
  );
  return [
    { title: t("race-rank"), cell: ({ rank }) => (rank ? formatCount(rank) : NO_VALUE) },
    { title: t("race-player"), class: "main", cell: name },
    {
      title: t("race-rating"),
      class: "strong",
      cell: (row) => formatRating(row.rating, row.provisional),
    },
    { title: t("race-races"), cell: (row) => formatCount(row.races) },
  ];
}

function Standings({ results, me }: Schemas["RaceLeaderboard"]) {
  if (!results.length) return <p class="muted">{t("race-ratings-none")}</p>;
  const isOutside = me && !results.some(({ username }) => username === me.username);
  const rows = isOutside ? [...results, me] : results;
  return (
    <>
      <Table label={t("race-ratings")} columns={columnsFor(me)} rows={rows} />
      {rows.some((row) => row.provisional) && (
        <p class="muted small">{t("race-ratings-provisional")}</p>
      )}
    </>
  );
}

function Ratings({ players, most }: { players: "humans" | "bots"; most?: number }) {
  const board = useResource(
    () => unwrap(api.GET("/api/v1/leaderboards/races/", { params: { query: { players } } })),
    [players],
  );
  return (
    <Loaded resource={board}>
      {({ results, me }) => (
        <>
          <Standings results={results.slice(0, most)} me={me} />
          {most && results.length > most && (
            <a href="/leaderboards/races">{t("race-ratings-all")}</a>
          )}
        </>
      )}
    </Loaded>
  );
}

/** The top of the leaderboard, and the reader's own row. */
export function BestRatings() {
  return (
    <section class="card stack">
      <h2>{t("race-ratings")}</h2>
      <Ratings players="humans" most={BEST} />
    </section>
  );
}

export default function RaceRatingsPage() {
  useTitle(t("race-ratings"));
  const [query, change] = useQuery();
  const players = query.players === "bots" ? "bots" : "humans";
  return (
    <div class="page narrow">
      <h1>{t("race-ratings")}</h1>
      <section class="card stack">
        <Segmented
          label={t("race-players")}
          options={[
            { value: "humans", label: t("race-humans") },
            { value: "bots", label: t("race-bots") },
          ]}
          value={players}
          onChange={(value) => change({ players: value })}
        />
        <Ratings players={players} />
      </section>
    </div>
  );
}
