import { api, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { homeAddress, hrefOf } from "../../game/address";
import {
  addDays,
  addMonths,
  dayOf,
  formatDayAs,
  formatMonth,
  mondayOf,
  monthOf,
} from "../../lib/days";
import { useTitle } from "../../lib/dom";
import { formatDay, gradeName } from "../../lib/format";
import { type Query, useQuery, withQuery } from "../../lib/links";
import { rich, t } from "../../lib/words";
import { loadPlayer, player } from "../../state/player";
import { usePages } from "../../state/usePages";
import { useResource } from "../../state/useResource";
import { boardName, loadVariants } from "../../state/variants";
import { LinkButton } from "../../ui/Button";
import { Empty, Loaded } from "../../ui/States";
import { Stepper } from "../../ui/Stepper";
import { ShowMore } from "../../ui/Table";
import { type Choice, readChoice, requestFor, spanQuery } from "./choice";
import { Filters } from "./Filters";
import { Standings } from "./Standings";
import "./leaderboards.css";

interface Props {
  choice: Choice;
  onChange: (change: Query) => void;
}

/** Each kind of span: its first day, the first day of a neighbour, and its name. */
const SPANS = {
  day: { start: (day: string) => day, step: addDays, name: formatDay },
  week: {
    start: mondayOf,
    step: (day: string, by: number) => addDays(day, 7 * by),
    name: (day: string) =>
      `${formatDayAs(day, { day: "numeric", month: "short" })} – ${formatDay(addDays(day, 6))}`,
  },
  month: {
    start: (day: string) => `${monthOf(day)}-01`,
    step: (day: string, by: number) => `${addMonths(monthOf(day), by)}-01`,
    name: (day: string) => formatMonth(monthOf(day)),
  },
};

function SpanStepper({ choice: { span, date }, onChange }: Props) {
  if (span === "all") return null;
  const unit = span === "daily" ? "day" : span;
  const { start, step, name } = SPANS[unit];
  const present = start(dayOf(Date.now()));
  const shown = date ? start(date) : present;
  const goTo = (day: string) => () => onChange(spanQuery(span, day < present ? day : undefined));
  return (
    <Stepper
      unit={unit}
      onEarlier={goTo(step(shown, -1))}
      onLater={shown < present ? goTo(step(shown, 1)) : undefined}
    >
      {name(shown)} <span class="muted small">UTC</span>
    </Stepper>
  );
}

function NobodyYet({ ranking, following }: { ranking: Schemas["Ranking"]; following: boolean }) {
  const { variant, level, closed, daily, grade, players } = ranking;
  if (following) {
    return (
      <Empty icon="user" title={t("ranks-nobody-followed")}>
        <LinkButton href="/players">{t("ranks-find")}</LinkButton>
      </Empty>
    );
  }
  if (closed) return <Empty icon="trophy" title={t("ranks-nobody-was")} />;
  return (
    <Empty icon="trophy" title={t("ranks-nobody-yet")}>
      <p>{t("ranks-first-place")}</p>
      {players === "bots" ? (
        <LinkButton href="/api/docs/">{t("ranks-write-a-bot")}</LinkButton>
      ) : (
        <LinkButton
          kind="primary"
          href={hrefOf({ variant, level, ...(daily ? { daily } : { grade: grade ?? undefined }) })}
        >
          {t("stats-play-board")}
        </LinkButton>
      )}
    </Empty>
  );
}

function Ranking({ choice, onChange }: Props) {
  const [address] = useQuery();
  const { path, query } = requestFor(choice);
  const pages = usePages(
    (query) =>
      unwrap(api.GET("/api/v1/leaderboards/{variant}/{level}/", { params: { path, query } })),
    query,
    [path],
  );
  const { span, grade, players, nf, following } = choice;
  const tags = [
    span === "daily" ? t("daily-title") : grade && gradeName(grade),
    span === "all" && t("ranks-period-all"),
    players === "bots" && t("ranks-players-bots"),
    nf && "NF",
    following && t("stats-following"),
  ];
  return (
    <section class="card stack ranks-result">
      <div class="ranks-heading">
        <div class="cluster">
          <h2>{boardName(path.variant, path.level)}</h2>
          {tags.map((tag) => tag && <span class="badge">{tag}</span>)}
        </div>
        <SpanStepper choice={choice} onChange={onChange} />
      </div>
      {choice.player && (
        <p class="small">
          {rich(pages.data?.results.length === 0 ? "ranks-only-unranked" : "ranks-only", {
            name: choice.player,
          })}{" "}
          <a href={withQuery("/leaderboards", { ...address, player: null })}>
            {t("ranks-everyone")}
          </a>
        </p>
      )}
      <Loaded resource={pages}>
        {(board) =>
          board.results.length || board.me ? (
            <Standings board={board} choice={choice} />
          ) : (
            !choice.player && <NobodyYet ranking={board.ranking} following={following} />
          )
        }
      </Loaded>
      <ShowMore more={pages.more} />
    </section>
  );
}

const loadChoices = async () => (await Promise.all([loadVariants(), loadPlayer()]))[0];

export default function LeaderboardsPage() {
  const [query, changeQuery] = useQuery();
  useTitle(t("ranks-title"));
  return (
    <div class="page">
      <div class="ranks-heading">
        <h1>{t("ranks-title")}</h1>
        <div class="cluster">
          <LinkButton kind="quiet" href="/leaderboards/races">
            {t("race-ratings")}
          </LinkButton>
          <LinkButton kind="quiet" icon="user" href="/players">
            {t("shell-players")}
          </LinkButton>
        </div>
      </div>
      <Loaded resource={useResource(loadChoices, [])}>
        {(variants) => {
          // Only an account follows anybody.
          const following = player.value?.guest === false ? query.following : null;
          // With no board named, it is the one that the player plays.
          const { variant, level, grade } = query.variant ? query : (homeAddress() ?? {});
          const board = { variant, level, grade, ...query };
          const choice = readChoice({ ...board, following }, variants, dayOf(Date.now()));
          const change = (changed: Query) => changeQuery({ ...board, ...changed });
          return (
            <div class="ranks">
              <Filters choice={choice} onChange={change} />
              <Ranking choice={choice} onChange={change} />
            </div>
          );
        }}
      </Loaded>
    </div>
  );
}
