import { hrefOf } from "../../game/address";
import { formatCount, formatPercent } from "../../lib/format";
import { useQuery } from "../../lib/links";
import { boardName, hasSpeed } from "../../state/variants";
import { Select } from "../../ui/Field";
import { Figures } from "../../ui/Figures";
import { Segmented } from "../../ui/Segmented";
import { Chart } from "./Chart";
import { type KindNames, type KindStats, keyOf } from "./kinds";
import type { Measure } from "./series";

const MEASURES = [
  { value: "time", label: "Time" },
  { value: "bbbv_per_s", label: "3BV/s" },
] as const;

const optionFor = (kind: KindNames) => ({
  value: keyOf(kind),
  label: [boardName(kind.variant, kind.level), kind.grade].filter(Boolean).join(", "),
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
        label="Board"
        options={kinds.map(optionFor)}
        value={keyOf(kind)}
        onChange={(board) => changeQuery({ board })}
      />
      {hasSpeed(kind) && (
        <Segmented
          label="Measure"
          options={MEASURES}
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
    <section class="card stack profile-progress" aria-label="Progress">
      <h2>Progress</h2>
      <KindChoice kinds={kinds} kind={kind} measure={measure} />
      <Figures
        items={{
          Won: `${formatCount(kind.won)} of ${formatCount(kind.played)}`,
          "Win streak": formatCount(kind.current_streak),
          Longest: formatCount(kind.longest_streak),
          Efficiency: efficiency !== null && hasSpeed(kind) && formatPercent(efficiency),
        }}
      />
      {kind.progress.length > 1 ? (
        <Chart key={keyOf(kind)} points={kind.progress} measure={measure} />
      ) : (
        <p class="profile-blank muted small">
          {kind.level === "custom" ? (
            "Custom boards differ too much to be charted."
          ) : (
            <span>
              A chart appears after two ranked wins.{" "}
              <a
                href={hrefOf({
                  variant: kind.variant,
                  level: kind.level,
                  grade: kind.grade ?? undefined,
                })}
              >
                Play this board
              </a>
            </span>
          )}
        </p>
      )}
    </section>
  );
}
