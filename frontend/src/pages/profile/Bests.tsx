import { formatRate, formatTime, gradeName } from "../../lib/format";
import { t } from "../../lib/words";
import { boardName, hasSpeed } from "../../state/variants";
import { type Column, NO_VALUE, Table } from "../../ui/Table";
import type { KindNames, KindStats } from "./kinds";

type WithBests = KindNames & Pick<KindStats, "best_time" | "best_bbbv_per_s">;

const replayLink = (game: string, text: string) => (
  <a href={`/games/${game}`} title={t("stats-watch")}>
    {text}
  </a>
);

const bestColumns = (): Column<WithBests>[] => [
  {
    title: t("stats-board"),
    class: "main",
    cell: ({ variant, level, grade }) => (
      <>
        <b>{boardName(variant, level)}</b>{" "}
        {grade && <span class="muted small">{gradeName(grade)}</span>}
      </>
    ),
  },
  {
    title: t("stats-time"),
    class: "strong",
    cell: ({ best_time: best }) =>
      best ? replayLink(best.game, formatTime(best.time_ms)) : NO_VALUE,
  },
  {
    title: t("stats-speed"),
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
        <h2>{t("profile-bests")}</h2>
        <p class="muted small">{t("profile-bests-about")}</p>
      </div>
      <Table label={t("profile-bests")} columns={[...bestColumns(), ...columns]} rows={kinds} />
    </section>
  );
}
