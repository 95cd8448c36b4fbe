import type { Schemas } from "../../api/types";
import { formatCount, formatPercent, formatTime } from "../../lib/format";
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

const ACTIVITIES: Record<string, string> = {
  single_clues: "Single clues",
  patterns: "Patterns and longer steps",
  guesses: "Guesses",
  other: "Clicks that proved nothing",
};
const CAUSES: Record<string, string> = {
  provable_mine: "Opening a provable mine",
  wrong_flag: "Chording on a wrong flag",
  needless_guess: "A needless guess",
  forced_guess: "A guess that was forced",
};
const TRENDS: Record<string, [look: string, words: string]> = {
  faster: ["good", "Faster"],
  slower: ["bad", "Slower"],
  steady: ["", "Steady"],
};

function Time({ row: { enough, median_ms, trend, earlier_ms } }: { row: Row }) {
  if (!enough || median_ms === null) return <span class="muted">Too few</span>;
  const [look, words] = TRENDS[trend ?? ""] ?? [];
  const before = earlier_ms === null ? undefined : `It was ${formatTime(earlier_ms)}.`;
  return (
    <span class="insight-time">
      {formatTime(median_ms)}
      {words && (
        <span class={`badge ${look}`} title={before}>
          {words}
        </span>
      )}
    </span>
  );
}

function Techniques({ rows }: { rows: Row[] }) {
  const columns: (Column<Row> | false)[] = [
    {
      title: "Technique",
      class: "main",
      cell: (row) => <a href={`/learn/techniques/${row.technique}`}>{row.title}</a>,
    },
    { title: "Met", cell: (row) => formatCount(row.samples) },
    { title: "Missed", cell: (row) => formatCount(row.missed) },
    { title: "Time", cell: (row) => <Time row={row} /> },
    rows.some((row) => row.others_median_ms !== null) && {
      title: "Others",
      cell: ({ others_median_ms: ms }) => (ms === null ? NO_VALUE : formatTime(ms)),
    },
  ];
  return (
    <section class="stack insight-techniques">
      <h2>Techniques</h2>
      <Table label="Techniques" columns={columns} rows={rows} />
      <p class="muted small">
        Missed: you guessed while this step was there. Time is the median wait before the move. It
        needs 10 samples, and a trend needs 20.
      </p>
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
    return [ACTIVITIES[each.activity] ?? "", share, formatPercent(share)];
  });
  const causes = losses
    .filter(({ games }) => games)
    .map(({ cause, games }): Bar => [CAUSES[cause] ?? "", games / lost, formatCount(games)]);
  return (
    <>
      <section class="card stack">
        <h2>What loses games</h2>
        {lost ? (
          <Bars bars={causes} />
        ) : (
          <p class="muted">None of these games was lost on a mine.</p>
        )}
        {lost > 0 && <a href="/train/mistakes">Drill your mistakes</a>}
      </section>
      {ms > 0 && (
        <section class="card stack">
          <h2>Where the time goes</h2>
          <Bars bars={spent} />
        </section>
      )}
    </>
  );
}

function Drills({ insights: { drills, ratings } }: { insights: Insights }) {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, index) => `${index},${high - rating}`);
  const bars = drills.map(
    ({ technique, title, correct, answers }): Bar => [
      title,
      correct / answers,
      `${correct} of ${answers}`,
      `/learn/techniques/${technique}`,
    ],
  );
  return (
    <>
      <section class="card stack">
        <h2>Drill rating: {ratings.at(-1)}</h2>
        {high > low && (
          <svg
            class="insight-line"
            viewBox={`0 0 ${ratings.length - 1} ${high - low}`}
            preserveAspectRatio="none"
            role="img"
            aria-label={`From ${ratings[0]} to ${ratings.at(-1)}`}
          >
            <polyline points={points.join(" ")} />
          </svg>
        )}
        <p class="muted small numeric">
          Answers: {ratings.length}. Lowest: {low}. Highest: {high}.
        </p>
        <a href={drillsLink()}>More drills</a>
      </section>
      <section class="card stack">
        <h2>Drills got right</h2>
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
          {studying
            ? `Games studied: ${formatCount(games)}. Still to come: ${formatCount(studying)}.`
            : `Games studied: ${formatCount(games)}.`}{" "}
          {!next && "That is too few to say what you should train next."}{" "}
          {!next && <a href="/train/replays">Add desktop replays</a>}
        </p>
      )}
      {!games && studying ? <Loading label="Studying your games…" /> : null}
      {!games && !studying && (
        <Empty icon="chart" title="No games to study yet">
          <p>Finish a few, and this page names the technique behind each of your moves.</p>
          <div class="cluster">
            <LinkButton kind="primary" href="/">
              Play a game
            </LinkButton>
            <LinkButton href="/train/replays">Add desktop replays</LinkButton>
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
    <Frame title="Insights">
      <Loaded resource={useStudied(loadInsights)}>{(data) => <Report insights={data} />}</Loaded>
    </Frame>
  );
}
