import { capitalise, formatCount, formatPercent, formatRate, formatTime } from "../../lib/format";
import { boardName } from "../../state/variants";
import { type Column, NO_VALUE, Table } from "../../ui/Table";
import { hasSpeed, type Kind } from "./kinds";

const replayLink = (game: string, text: string) => (
  <a href={`/games/${game}`} title="Watch the replay">
    {text}
  </a>
);

const COLUMNS: Column<Kind>[] = [
  {
    title: "Board",
    class: "main",
    cell: ({ variant, level, grade }) => (
      <>
        <b>{boardName(variant, level)}</b>{" "}
        {grade && <span class="muted small">{capitalise(grade)}</span>}
      </>
    ),
  },
  {
    title: "Time",
    class: "strong",
    cell: ({ best_time: best }) =>
      best ? replayLink(best.game, formatTime(best.time_ms)) : NO_VALUE,
  },
  {
    title: "3BV/s",
    class: "strong",
    cell: ({ best_bbbv_per_s: best, ...kind }) =>
      best && hasSpeed(kind) ? replayLink(best.game, formatRate(best.bbbv_per_s)) : NO_VALUE,
  },
  { title: "Games", class: "extra", cell: (kind) => formatCount(kind.played) },
  { title: "Win rate", cell: (kind) => formatPercent(kind.win_rate) },
];

export function Bests({ kinds }: { kinds: Kind[] }) {
  return (
    <section class="card stack profile-bests">
      <div>
        <h2>Personal bests</h2>
        <p class="muted small">Only ranked wins count. Each opens its replay.</p>
      </div>
      <Table label="Personal bests" columns={COLUMNS} rows={kinds} />
    </section>
  );
}
