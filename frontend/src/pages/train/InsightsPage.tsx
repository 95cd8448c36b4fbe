import type { Schemas } from "../../api/types";
import { formatCount, formatDecimal, formatPercent, formatTime } from "../../lib/format";
import { t } from "../../lib/words";
import { LinkButton } from "../../ui/Button";
import { Empty, Loaded, Loading } from "../../ui/States";
import { type Column, NO_VALUE, Table } from "../../ui/Table";
import { Advice } from "./Advice";
import { Frame } from "./Frame";
import { useStudied } from "./hooks";
import { drillsLink, loadInsights } from "./requests";
import "./insights.css";

type Insights = Schemas["Insights"];
type Row = Schemas["TechniqueInsight"];

const TREND_LOOKS: Record<string, string> = { faster: "good", slower: "bad", steady: "" };

function Time({ row: { enough, median_ms, trend, earlier_ms, recent_ms } }: { row: Row }) {
  if (!enough || median_ms === null) return <span class="muted">{t("train-too-few")}</span>;
  return (
    <span class="insight-time">
      {formatTime(median_ms)}
      {trend && <span class={`badge ${TREND_LOOKS[trend]}`}>{t(`train-trend-${trend}`)}</span>}
      {trend !== "steady" && earlier_ms !== null && recent_ms !== null && (
        <small class="muted">
          {formatDecimal(earlier_ms / 1000, 2)} → {formatDecimal(recent_ms / 1000, 2)}
        </small>
      )}
    </span>
  );
}

function Techniques({ rows }: { rows: Row[] }) {
  const columns: (Column<Row> | false)[] = [
    {
      title: t("train-column-technique"),
      class: "main",
      cell: (row) => <a href={`/learn/techniques/${row.technique}`}>{row.title}</a>,
    },
    { title: t("train-column-met"), cell: (row) => formatCount(row.samples) },
    { title: t("train-column-missed"), cell: (row) => formatCount(row.missed) },
    { title: t("train-column-time"), cell: (row) => <Time row={row} /> },
    rows.some((row) => row.others_median_ms !== null) && {
      title: t("train-column-others"),
      cell: ({ others_median_ms: ms }) => (ms === null ? NO_VALUE : formatTime(ms)),
    },
  ];
  return (
    <section class="stack insight-techniques">
      <h2>{t("train-techniques")}</h2>
      <Table label={t("train-techniques")} columns={columns} rows={rows} />
      <p class="muted small">{t("train-columns-help")}</p>
    </section>
  );
}

type Bar = [label: string, share: number, figure: string, href?: string];

function Bars({ bars }: { bars: Bar[] }) {
  return (
    <dl class="insight-bars">
      {bars.map(([label, share, figure, href]) => (
        <div key={label} style={{ "--share": share }}>
          <dt>{href ? <a href={href}>{label}</a> : label}</dt>
          <dd class="numeric">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function Games({ insights: { time, losses } }: { insights: Insights }) {
  const ms = time.reduce((sum, each) => sum + each.ms, 0);
  const lost = losses.reduce((sum, each) => sum + each.games, 0);
  const spent = time.map((each): Bar => {
    const share = each.ms / ms;
    return [t(`train-activity-${each.activity}`), share, formatPercent(share)];
  });
  const causes = losses
    .filter(({ games }) => games)
    .map(({ cause, games }): Bar => [t(`train-cause-${cause}`), games / lost, formatCount(games)]);
  return (
    <>
      <section class="card stack">
        <h2>{t("train-losses")}</h2>
        {lost ? <Bars bars={causes} /> : <p class="muted">{t("train-losses-none")}</p>}
        {lost > 0 && <a href="/train/mistakes">{t("train-drill-mistakes")}</a>}
      </section>
      {ms > 0 && (
        <section class="card stack">
          <h2>{t("train-time-spent")}</h2>
          <Bars bars={spent} />
        </section>
      )}
    </>
  );
}

function Drills({ insights: { drills, ratings } }: { insights: Insights }) {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  // As text, since a rating takes no thousands separator.
  const [first, last] = [String(ratings[0]), String(ratings.at(-1))];
  const points = ratings.map((rating, index) => `${index},${high - rating}`);
  const bars = drills.map(
    ({ technique, title, correct, answers }): Bar => [
      title,
      correct / answers,
      t("train-out-of", { count: correct, total: answers }),
      `/learn/techniques/${technique}`,
    ],
  );
  return (
    <>
      <section class="card stack">
        <h2>{t("train-drill-rating", { rating: last })}</h2>
        {high > low && (
          <svg
            class="insight-line"
            viewBox={`0 0 ${ratings.length - 1} ${high - low}`}
            preserveAspectRatio="none"
            role="img"
            aria-label={t("train-rating-line", { first, last })}
          >
            <polyline points={points.join(" ")} />
          </svg>
        )}
        <p class="muted small numeric">
          {t("train-rating-range", { count: ratings.length, low: String(low), high: String(high) })}
        </p>
        <a href={drillsLink()}>{t("train-more-drills")}</a>
      </section>
      <section class="card stack">
        <h2>{t("train-drills-right")}</h2>
        <Bars bars={bars} />
      </section>
    </>
  );
}

function Report({ insights }: { insights: Insights | null }) {
  const { games = 0, studying, train_next: next, techniques = [] } = insights ?? {};
  return (
    <>
      {games > 0 && (
        <p class="muted" role="status">
          {t("train-studied", { count: games })}{" "}
          {studying ? t("train-still-to-study", { count: studying }) : null}{" "}
          {!next && t("train-too-few-games")}{" "}
          {!next && <a href="/train/replays">{t("train-add-replays")}</a>}
        </p>
      )}
      {!games && studying ? <Loading label={t("train-studying")} /> : null}
      {!games && !studying && (
        <Empty icon="chart" title={t("train-no-games")}>
          <p>{t("train-no-games-how")}</p>
          <div class="cluster">
            <LinkButton kind="primary" href="/">
              {t("common-play-a-game")}
            </LinkButton>
            <LinkButton href="/train/replays">{t("train-add-replays")}</LinkButton>
          </div>
        </Empty>
      )}
      {next && <Advice next={next} />}
      {techniques.length > 0 && <Techniques rows={techniques} />}
      <div class="insight-cards">
        {insights && games > 0 && <Games insights={insights} />}
        {insights && insights.ratings.length > 0 && <Drills insights={insights} />}
      </div>
    </>
  );
}

export default function InsightsPage() {
  return (
    <Frame title={t("train-insights")}>
      <Loaded resource={useStudied(loadInsights)}>{(data) => <Report insights={data} />}</Loaded>
    </Frame>
  );
}
