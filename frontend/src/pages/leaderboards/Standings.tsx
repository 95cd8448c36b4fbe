import type { Schemas } from "../../api/types";
import { formatDate, formatHour } from "../../lib/days";
import { formatCount, formatRate, formatTime, plural } from "../../lib/format";
import { accountLink, playerLink } from "../../lib/links";
import { player } from "../../state/player";
import { opensCells } from "../../state/variants";
import { Icon } from "../../ui/Icon";
import { type Column, Table } from "../../ui/Table";
import type { Choice } from "./choice";

type Leaderboard = Schemas["Leaderboard"];
type Row = Schemas["LeaderboardRow"];

const PODIUM = 3;

function Name({ row, isMine }: { row: Row; isMine: boolean }) {
  const { username } = row.player;
  if (isMine && player.value?.guest) return <b>Guest</b>;
  const name = <bdi>{username}</bdi>;
  if (row.private) return <b>{name}</b>;
  return (
    <a class="ranks-name" href={playerLink(username)}>
      {name}
    </a>
  );
}

function columnsFor({ variant, order }: Choice, me: Row | null): (Column<Row> | false)[] {
  const speed = variant.ranked_by !== "time";
  const rank = (row: Row) => (
    <span class="ranks-place" data-podium={row.rank <= PODIUM || undefined}>
      {formatCount(row.rank)}
    </span>
  );
  const name = (row: Row) => (
    <>
      <Name row={row} isMine={row === me} />{" "}
      {row.game === me?.game && <span class="badge good">You</span>}{" "}
      {opensCells(variant) && row.nf && <span class="badge">NF</span>}
    </>
  );
  return [
    { title: "Rank", cell: rank },
    { title: "Player", class: "main", cell: name },
    speed && {
      title: "3BV/s",
      class: order === "time" ? undefined : "strong",
      cell: (row) => formatRate(row.bbbv_per_s),
    },
    {
      title: "Time",
      class: order === "time" ? "strong" : undefined,
      cell: (row) => (
        <a class="table-link" href={`/games/${row.game}`} title="Watch the replay">
          {formatTime(row.time_ms)}
        </a>
      ),
    },
    speed && { title: "3BV", class: "extra", cell: (row) => row.bbbv },
    { title: "Won", class: "extra muted", cell: (row) => formatDate(row.won_at) },
    { title: "Replay", class: "extra ranks-watch", cell: () => <Icon name="play" /> },
  ];
}

function Notes({ board: { me, ranking, total, replays_open } }: { board: Leaderboard }) {
  return (
    <p class="muted small">
      {total === 0 && "Nobody is listed here yet. "}
      {total === 1 && "1 player, with their best win. "}
      {total > 1 && `${plural(total, "player")}, each with their best win. `}A row opens its replay
      {!replays_open && ranking.closes_at
        ? ` once you have won this daily, or when it closes: ${formatDate(ranking.closes_at)}, ${formatHour(ranking.closes_at)}.`
        : "."}{" "}
      {player.value?.barred && "You are barred from the rankings, so only you can see your row."}
      {me && !me.listed && player.value?.guest && (
        <>
          Only you can see your row: <a href={accountLink("register")}>register</a> to take your
          place.
        </>
      )}
    </p>
  );
}

export function Standings({ board, choice }: { board: Leaderboard; choice: Choice }) {
  const { results, me } = board;
  const isShown = results.some((row) => row.game === me?.game);
  // A row that is further down, or that is not listed, stays in view under the others.
  const rows = me && !isShown ? [...results, me] : results;
  const rowClass = (row: Row) => {
    if (row.game === me?.game) return isShown ? "ranks-me" : "ranks-me ranks-pinned";
    return undefined;
  };
  return (
    <>
      <Notes board={board} />
      <Table label="Ranking" columns={columnsFor(choice, me)} rows={rows} rowClass={rowClass} />
    </>
  );
}
