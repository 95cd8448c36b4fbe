import { hrefOf } from "../../game/address";
import { formatCount, formatPercent, gradeName } from "../../lib/format";
import { useQuery } from "../../lib/links";
import { t } from "../../lib/words";
import { boardName, hasSpeed } from "../../state/variants";
import { Select } from "../../ui/Field";
import { Figures } from "../../ui/Figures";
import { Segmented } from "../../ui/Segmented";
import { Chart } from "./Chart";
import { type KindNames, type KindStats, keyOf } from "./kinds";
import type { Measure } from "./series";

const measures = () =>
  [
    { value: "time", label: t("stats-time") },
    { value: "bbbv_per_s", label: t("stats-speed") },
  ] as const;

const optionFor = (kind: KindNames) => ({
  value: keyOf(kind),
  label: [boardName(kind.variant, kind.level), kind.grade && gradeName(kind.grade).toLowerCase()]
    .filter(Boolean)
    .join(", "),
});

interface ChoiceProps {
  kinds: KindNames[];
  kind: KindNames;
  measure: Measure;
}

export function KindChoice({ kinds, kind, measure }: ChoiceProps) {
  const [, changeQuery] = useQuery();
  return (
    <div class="profile-choices">
      <Select
        label={t("stats-board")}
        options={kinds.map(optionFor)}
        value={keyOf(kind)}
        onChange={(board) => changeQuery({ board })}
      />
      {hasSpeed(kind) && (
        <Segmented
          label={t("profile-measure")}
          options={measures()}
          value={measure}
          onChange={(value) => changeQuery({ measure: value })}
        />
      )}
    </div>
  );
}

export function Progress({ kinds }: { kinds: KindStats[] }) {
  const [query] = useQuery();
  const kind =
    kinds.find((each) => keyOf(each) === query.board) ??
    kinds.reduce((most, each) => (each.won > most.won ? each : most));
  const measure = hasSpeed(kind) && query.measure === "bbbv_per_s" ? "bbbv_per_s" : "time";
  const efficiency = kind.mean_efficiency;
  return (
    <section class="card stack profile-progress" aria-label={t("stats-progress")}>
      <h2>{t("stats-progress")}</h2>
      <KindChoice kinds={kinds} kind={kind} measure={measure} />
      <Figures
        items={{
          [t("stats-won")]: t("stats-out-of", { count: kind.won, total: kind.played }),
          [t("profile-win-streak")]: formatCount(kind.current_streak),
          [t("profile-longest")]: formatCount(kind.longest_streak),
          [t("stats-efficiency")]:
            efficiency !== null && hasSpeed(kind) && formatPercent(efficiency),
        }}
      />
      {kind.progress.length > 1 ? (
        <Chart key={keyOf(kind)} points={kind.progress} measure={measure} />
      ) : (
        <p class="profile-blank muted small">
          {kind.level === "custom" ? (
            t("profile-no-chart-custom")
          ) : (
            <span>
              {t("profile-no-chart")}{" "}
              <a
                href={hrefOf({
                  variant: kind.variant,
                  level: kind.level,
                  grade: kind.grade ?? undefined,
                })}
              >
                {t("stats-play-board")}
              </a>
            </span>
          )}
        </p>
      )}
    </section>
  );
}
