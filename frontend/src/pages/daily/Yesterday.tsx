import { hrefOf } from "../../game/address";
import { addDays, closeOf, formatHour } from "../../lib/days";
import { t } from "../../lib/words";
import { useResource } from "../../state/useResource";
import { boardName } from "../../state/variants";
import { LinkButton } from "../../ui/Button";
import { clockOffset } from "./Countdown";
import { type Day, loadDay } from "./summary";

async function unfinishedAt(date: string) {
  if (Date.now() + (await clockOffset()) >= Date.parse(closeOf(date))) return [];
  return (await loadDay(date)).dailies.filter(({ standing }) => standing.status === "in_play");
}

/** Yesterday's tries that can still be finished in time, in the hour before its dailies close. */
export function Yesterday({ day }: { day: Day }) {
  const date = addDays(day.today, -1);
  const { data = [] } = useResource(() => unfinishedAt(date), [date]);
  const hour = formatHour(closeOf(date));
  return data.map(({ variant, level, standing }) => (
    <section key={standing.game} class="card daily-next" aria-label={t("daily-yesterday")}>
      <div>
        <p class="small">{t("daily-yesterday")}</p>
        <h2>{boardName(variant, level)}</h2>
        <p class="small">
          {t(standing.unranked_reason ? "daily-yesterday-streak" : "daily-yesterday-ranking", {
            hour,
          })}
        </p>
      </div>
      <LinkButton kind="primary" icon="play" href={hrefOf({ variant, level, daily: date })}>
        {t("daily-finish")}
      </LinkButton>
    </section>
  ));
}
