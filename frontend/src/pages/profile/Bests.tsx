import { capitalise, formatRate, formatTime } from "../../lib/format";
import { boardName, hasSpeed } from "../../state/variants";
import { type Column, NO_VALUE, Table } from "../../ui/Table";
import type { KindNames, KindStats } from "./kinds";

type WithBests = KindNames & Pick<KindStats, "best_time" | "best_bbbv_per_s">;

const replayLink = (game: string, text: string) => (
  <a href={`/games/${game}`} title="Watch the replay">
    {text}
  </a>
);

const COLUMNS: Column<WithBests>[] = [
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
];

interface Props<Row> {
  kinds: Row[];
  /** Those after the board and its bests. */
  columns: Column<Row>[];
}

export function Bests<Row extends WithBests>({ kinds, columns }: Props<Row>) {
  return (
    <section class="card stack profile-bests">
      <div>
        <h2>Personal bests</h2>
        <p class="muted small">Only ranked wins count. Each opens its replay.</p>
      </div>
      <Table label="Personal bests" columns={[...COLUMNS, ...columns]} rows={kinds} />
    </section>
  );
}
