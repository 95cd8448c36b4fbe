import type { Schemas } from "../../api/types";
import { formatDate, formatHour } from "../../lib/days";
import { formatCount, formatRate, formatTime } from "../../lib/format";
import { accountLink, playerLink } from "../../lib/links";
import { rich, t } from "../../lib/words";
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
  if (isMine && player.value?.guest) return <b>{t("stats-guest")}</b>;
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
      {row.game === me?.game && <span class="badge good">{t("ranks-you")}</span>}{" "}
      {opensCells(variant) && row.nf && <span class="badge">NF</span>}
    </>
  );
  return [
    { title: t("stats-rank"), cell: rank },
    { title: t("stats-player"), class: "main", cell: name },
    speed && {
      title: t("stats-speed"),
      class: order === "time" ? undefined : "strong",
      cell: (row) => formatRate(row.bbbv_per_s),
    },
    {
      title: t("stats-time"),
      class: order === "time" ? "strong" : undefined,
      cell: (row) => (
        <a class="table-link" href={`/games/${row.game}`} title={t("stats-watch")}>
          {formatTime(row.time_ms)}
        </a>
      ),
    },
    speed && { title: "3BV", class: "extra", cell: (row) => row.bbbv },
    { title: t("ranks-won-at"), class: "extra muted", cell: (row) => formatDate(row.won_at) },
    { title: t("ranks-replay"), class: "extra ranks-watch", cell: () => <Icon name="play" /> },
  ];
}

function Notes({ board: { me, ranking, total, replays_open } }: { board: Leaderboard }) {
  const closes = !replays_open && ranking.closes_at;
  return (
    <p class="muted small">
      {total ? t("ranks-total", { count: total }) : t("ranks-nobody-listed")}{" "}
      {closes
        ? t("ranks-replays-later", { date: formatDate(closes), hour: formatHour(closes) })
        : t("ranks-replays")}{" "}
      {player.value?.barred && t("ranks-barred")}
      {me &&
        !me.listed &&
        player.value?.guest &&
        rich("ranks-register", {}, { link: accountLink("register") })}
    </p>
  );
}

export function Standings({ board, choice }: { board: Leaderboard; choice: Choice }) {
  const { results, me } = board;
  const isShown = results.some((row) => row.game === me?.game);
  // A row that is further down, or that is not listed, stays in view under the others.
  const rows = me && !isShown ? [...results, me] : results;
  const rowClass = (row: Row) => {
    // not prose: classes
    if (row.game === me?.game) return isShown ? "ranks-me" : "ranks-me ranks-pinned";
    return undefined;
  };
  return (
    <>
      <Notes board={board} />
      <Table
        label={t("stats-ranking")}
        columns={columnsFor(choice, me)}
        rows={rows}
        rowClass={rowClass}
      />
    </>
  );
}
