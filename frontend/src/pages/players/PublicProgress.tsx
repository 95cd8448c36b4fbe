import { api, unwrap } from "../../api/client";
import type { operations } from "../../api/schema";
import type { Schemas } from "../../api/types";
import { oneOf, useQuery } from "../../lib/links";
import { t } from "../../lib/words";
import { useResource } from "../../state/useResource";
import { hasSpeed } from "../../state/variants";
import { Segmented } from "../../ui/Segmented";
import { Loaded } from "../../ui/States";
import { Chart } from "../profile/Chart";
import { keyOf } from "../profile/kinds";
import { KindChoice } from "../profile/Progress";

const PERIODS = ["day", "week", "month"] as const;

type ProgressQuery = operations["get_player_progress"]["parameters"]["query"];

const asPoint = ({ won_at, time_ms, bbbv_per_s }: Schemas["Score"]) => ({
  won_at,
  wins: 1,
  mean_time_ms: time_ms,
  best_time_ms: time_ms,
  mean_bbbv_per_s: bbbv_per_s,
  best_bbbv_per_s: bbbv_per_s,
});

interface Props {
  username: string;
  kinds: Schemas["KindBests"][];
}

export function PublicProgress({ username, kinds }: Props) {
  const [chosen, changeQuery] = useQuery();
  const kind =
    kinds.find((each) => keyOf(each) === chosen.board) ?? (kinds[0] as Schemas["KindBests"]);
  const order = hasSpeed(kind) && chosen.measure === "bbbv_per_s" ? "bbbv_per_s" : "time";
  const period = oneOf(PERIODS, chosen.period) ?? "day";
  const { variant, level, grade } = kind;
  const query = { variant, level, grade: grade ?? undefined, order, period } as ProgressQuery;
  const params = { path: { username }, query };
  const bests = useResource(
    () => unwrap(api.GET("/api/v1/players/{username}/progress/", { params })),
    [params],
  );
  return (
    <section class="card stack profile-progress" aria-label={t("stats-progress")}>
      <h2>{t("stats-progress")}</h2>
      <KindChoice kinds={kinds} kind={kind} measure={order} />
      <Segmented
        label={t("players-best-of")}
        options={PERIODS.map((value) => ({ value, label: t(`players-best-of-${value}`) }))}
        value={period}
        onChange={(value) => changeQuery({ period: value })}
      />
      <Loaded resource={bests}>
        {({ results }) =>
          results.length > 1 ? (
            <Chart points={results.map(asPoint)} measure={order} />
          ) : (
            <p class="profile-blank muted small">{t(`players-no-chart-${period}`)}</p>
          )
        }
      </Loaded>
    </section>
  );
}
