import { api, unwrap } from "../../api/client";
import type { Game } from "../../api/types";
import { hrefOf } from "../../game/address";
import { formatPercent, formatTime, levelName } from "../../lib/format";
import { oneOf, useQuery } from "../../lib/links";
import { t } from "../../lib/words";
import { usePages } from "../../state/usePages";
import { variants } from "../../state/variants";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Field";
import type { Option } from "../../ui/Segmented";
import { Empty, Loaded } from "../../ui/States";
import { StatusBadge } from "../../ui/StatusBadge";
import { type Column, NO_VALUE, ShowMore, Table } from "../../ui/Table";
import { GameName, hasPace, speedOf } from "./gameCells";

const PAGE_SIZE = 15;
/** A board that was dealt and never touched is no part of anyone's history. */
const STARTED: Game["status"][] = ["won", "lost", "abandoned", "playing"];

const columns = (): Column<Game>[] => [
  {
    title: t("stats-game"),
    class: "main",
    cell: (game) => (
      <GameName
        game={game}
        href={game.result ? `/games/${game.id}` : hrefOf({ game: game.id })}
        at={game.result?.finished_at ?? game.created_at}
      />
    ),
  },
  { title: t("stats-result"), cell: (game) => <StatusBadge status={game.status} /> },
  {
    title: t("stats-time"),
    class: "strong",
    cell: ({ result }) => (result ? formatTime(result.time_ms) : NO_VALUE),
  },
  { title: t("stats-speed"), class: "extra", cell: (game) => speedOf(game, game.result) },
  {
    title: t("stats-efficiency"),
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
  const filter = (name: keyof typeof chosen, label: string, options: Option<string>[]) => (
    <Select
      label={label}
      options={[{ value: "", label: t("profile-all") }, ...options]}
      value={chosen[name] ?? ""}
      onChange={(value) => changeQuery({ [name]: value })}
    />
  );
  const clear = () => changeQuery({ variant: null, level: null, result: null, ranked: null });
  const isFiltered = Object.values(chosen).some(Boolean);
  if (!isFiltered && games.data?.results.length === 0) return null;

  return (
    <section class="card stack profile-history" aria-label={t("profile-history")}>
      <h2>{t("profile-history")}</h2>
      <div class="profile-filters">
        {filter(
          "variant",
          t("profile-variant"),
          variants.value.map(({ name, title }) => ({ value: name, label: title })),
        )}
        {filter(
          "level",
          t("stats-level"),
          levels.map((value) => ({ value, label: levelName(value) })),
        )}
        {filter(
          "result",
          t("stats-result"),
          STARTED.map((value) => ({ value, label: t(`status-${value}`) })),
        )}
        {filter("ranked", t("stats-ranking"), [
          { value: "true", label: t("profile-ranked") },
          { value: "false", label: t("profile-unranked") },
        ])}
      </div>
      <Loaded resource={games}>
        {({ results }) =>
          results.length ? (
            <Table label={t("stats-games")} columns={columns()} rows={results} />
          ) : (
            <Empty icon="grid" title={t("profile-no-match")}>
              <Button onClick={clear}>{t("profile-clear")}</Button>
            </Empty>
          )
        }
      </Loaded>
      <ShowMore more={games.more} />
    </section>
  );
}
