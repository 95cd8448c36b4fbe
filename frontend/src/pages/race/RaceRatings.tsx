import { api, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { formatCount } from "../../lib/format";
import { playerLink } from "../../lib/links";
import { useResource } from "../../state/useResource";
import { Loaded } from "../../ui/States";
import { type Column, NO_VALUE, Table } from "../../ui/Table";
import { formatRating } from "./racers";

type Row = Schemas["RatedPlayer"];

function columnsFor(me: Row | null): Column<Row>[] {
  const name = ({ username, private: isPrivate }: Row) => (
    <>
      <bdi>{isPrivate ? username : <a href={playerLink(username)}>{username}</a>}</bdi>{" "}
      {username === me?.username && <span class="badge good">You</span>}
    </>
  );
  return [
    { title: "Rank", cell: ({ rank }) => (rank ? formatCount(rank) : NO_VALUE) },
    { title: "Player", class: "main", cell: name },
    { title: "Rating", class: "strong", cell: (row) => formatRating(row.rating, row.provisional) },
    { title: "Races", cell: (row) => formatCount(row.races) },
  ];
}

function Standings({ results, me }: Schemas["RaceLeaderboard"]) {
  if (!results.length) return <p class="muted">Nobody has had a rated race yet.</p>;
  const isOutside = me && !results.some(({ username }) => username === me.username);
  const rows = isOutside ? [...results, me] : results;
  return (
    <>
      <Table label="Race ratings" columns={columnsFor(me)} rows={rows} />
      {rows.some((row) => row.provisional) && (
        <p class="muted small">A rating has a ? and no rank until it has met five rivals.</p>
      )}
    </>
  );
}

/** The leaderboard of race ratings. */
export function RaceRatings({ players = "humans" }: { players?: "humans" | "bots" }) {
  const board = useResource(
    () => unwrap(api.GET("/api/v1/leaderboards/races/", { params: { query: { players } } })),
    [players],
  );
  return (
    <section class="card stack">
      <h2>Race ratings</h2>
      <Loaded resource={board}>{(loaded) => <Standings {...loaded} />}</Loaded>
    </section>
  );
}
