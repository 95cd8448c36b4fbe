import { api, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { formatTime } from "../../lib/format";
import { usePages } from "../../state/usePages";
import { Loaded } from "../../ui/States";
import { StatusBadge } from "../../ui/StatusBadge";
import { type Column, ShowMore, Table } from "../../ui/Table";
import { GameName, speedOf } from "../profile/gameCells";

const PAGE_SIZE = 15;

const COLUMNS: Column<Schemas["PublicGame"]>[] = [
  {
    title: "Game",
    class: "main",
    cell: (game) => <GameName game={game} href={`/games/${game.id}`} at={game.finished_at} />,
  },
  { title: "Result", cell: (game) => <StatusBadge status={game.status} /> },
  { title: "Time", class: "strong", cell: (game) => formatTime(game.time_ms) },
  { title: "3BV/s", class: "extra", cell: (game) => speedOf(game, game) },
];

export function FinishedGames({ username }: { username: string }) {
  const path = { username };
  const games = usePages(
    (query) => unwrap(api.GET("/api/v1/players/{username}/games/", { params: { path, query } })),
    { page_size: PAGE_SIZE },
    [username],
  );
  return (
    <section class="card stack" aria-label="Finished games">
      <div>
        <h2>Finished games</h2>
        <p class="muted small">A daily appears once it has closed, and a race once it has ended.</p>
      </div>
      <Loaded resource={games}>
        {({ results }) =>
          results.length ? (
            <Table label="Games" columns={COLUMNS} rows={results} />
          ) : (
            <p>None yet.</p>
          )
        }
      </Loaded>
      <ShowMore more={games.more} />
    </section>
  );
}
