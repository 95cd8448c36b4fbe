import { api, unwrap } from "../../api/client";
import type { Game } from "../../api/types";
import { hrefOf } from "../../game/address";
import { capitalise, formatPercent, formatTime } from "../../lib/format";
import { oneOf, useQuery } from "../../lib/links";
import { usePages } from "../../state/usePages";
import { variants } from "../../state/variants";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Field";
import { Empty, Loaded } from "../../ui/States";
import { StatusBadge } from "../../ui/StatusBadge";
import { type Column, NO_VALUE, ShowMore, Table } from "../../ui/Table";
import { GameName, hasPace, speedOf } from "./gameCells";

const PAGE_SIZE = 15;
const ANY = { value: "", label: "All" };
const RESULTS = { won: "Won", lost: "Lost", abandoned: "Given up", playing: "In play" };
/** A board that was dealt and never touched is no part of anyone's history. */
const STARTED = Object.keys(RESULTS) as (keyof typeof RESULTS)[];
const RANKINGS = [ANY, { value: "true", label: "Ranked" }, { value: "false", label: "Unranked" }];

const COLUMNS: Column<Game>[] = [
  {
    title: "Game",
    class: "main",
    cell: (game) => (
      <GameName
        game={game}
        href={game.result ? `/games/${game.id}` : hrefOf({ game: game.id })}
        at={game.result?.finished_at ?? game.created_at}
      />
    ),
  },
  { title: "Result", cell: (game) => <StatusBadge status={game.status} /> },
  {
    title: "Time",
    class: "strong",
    cell: ({ result }) => (result ? formatTime(result.time_ms) : NO_VALUE),
  },
  { title: "3BV/s", class: "extra", cell: (game) => speedOf(game, game.result) },
  {
    title: "Efficiency",
    class: "extra",
    cell: ({ result, ...game }) =>
      result && hasPace(game, result) ? formatPercent(result.efficiency) : NO_VALUE,
  },
];

export function History() {
  const [query, changeQuery] = useQuery();
  const names = variants.value.map(({ name }) => name);
  const levels = [
    ...new Set(variants.value.flatMap((variant) => variant.levels.map(({ name }) => name))),
    "custom" as const,
  ];
  const chosen = {
    variant: oneOf(names, query.variant),
    level: oneOf(levels, query.level),
    result: oneOf(STARTED, query.result),
    ranked: oneOf(["true", "false"], query.ranked),
  };
  const games = usePages((query) => unwrap(api.GET("/api/v1/games/", { params: { query } })), {
    variant: chosen.variant,
    level: chosen.level,
    status: chosen.result ? [chosen.result] : STARTED,
    ranked: chosen.ranked && chosen.ranked === "true",
    page_size: PAGE_SIZE,
  });
  const filter = (name: keyof typeof chosen, label: string, options: (typeof ANY)[]) => (
    <Select
      label={label}
      options={options}
      value={chosen[name] ?? ""}
      onChange={(value) => changeQuery({ [name]: value })}
    />
  );
  const clear = () => changeQuery({ variant: null, level: null, result: null, ranked: null });
  const isFiltered = Object.values(chosen).some(Boolean);
  if (!isFiltered && games.data?.results.length === 0) return null;

  return (
    <section class="card stack profile-history" aria-label="History">
      <h2>History</h2>
      <div class="profile-filters">
        {filter("variant", "Variant", [
          ANY,
          ...variants.value.map(({ name, title }) => ({ value: name, label: title })),
        ])}
        {filter("level", "Level", [
          ANY,
          ...levels.map((value) => ({ value, label: capitalise(value) })),
        ])}
        {filter("result", "Result", [
          ANY,
          ...STARTED.map((value) => ({ value, label: RESULTS[value] })),
        ])}
        {filter("ranked", "Ranking", RANKINGS)}
      </div>
      <Loaded resource={games}>
        {({ results }) =>
          results.length ? (
            <Table label="Games" columns={COLUMNS} rows={results} />
          ) : (
            <Empty icon="grid" title="No games match">
              <Button onClick={clear}>Clear the filters</Button>
            </Empty>
          )
        }
      </Loaded>
      <ShowMore more={games.more} />
    </section>
  );
}
