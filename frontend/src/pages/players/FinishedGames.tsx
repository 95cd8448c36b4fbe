import { api, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { formatTime } from "../../lib/format";
import { t } from "../../lib/words";
import { usePages } from "../../state/usePages";
import { Loaded } from "../../ui/States";
import { StatusBadge } from "../../ui/StatusBadge";
import { type Column, ShowMore, Table } from "../../ui/Table";
import { GameName, speedOf } from "../profile/gameCells";

const PAGE_SIZE = 15;

const columns = (): Column<Schemas["PublicGame"]>[] => [
  {
    title: t("stats-game"),
    class: "main",
    cell: (game) => <GameName game={game} href={`/games/${game.id}`} at={game.finished_at} />,
  },
  { title: t("stats-result"), cell: (game) => <StatusBadge status={game.status} /> },
  { title: t("stats-time"), class: "strong", cell: (game) => formatTime(game.time_ms) },
  { title: t("stats-speed"), class: "extra", cell: (game) => speedOf(game, game) },
];

export function FinishedGames({ username }: { username: string }) {
  const path = { username };
  const games = usePages(
    (query) => unwrap(api.GET("/api/v1/players/{username}/games/", { params: { path, query } })),
    { page_size: PAGE_SIZE },
    [username],
  );
  return (
    <section class="card stack" aria-label={t("players-finished")}>
      <div>
        <h2>{t("players-finished")}</h2>
        <p class="muted small">{t("players-finished-about")}</p>
      </div>
      <Loaded resource={games}>
        {({ results }) =>
          results.length ? (
            <Table label={t("stats-games")} columns={columns()} rows={results} />
          ) : (
            <p>{t("players-none-yet")}</p>
          )
        }
      </Loaded>
      <ShowMore more={games.more} />
    </section>
  );
}
