import { hasCode } from "../../api/errors";
import { formatDayAs, formatHour } from "../../lib/days";
import { useTitle } from "../../lib/dom";
import { capitalise } from "../../lib/format";
import { accountLink, useQuery } from "../../lib/links";
import { rich, t } from "../../lib/words";
import { player } from "../../state/player";
import { useResource } from "../../state/useResource";
import { Button, LinkButton } from "../../ui/Button";
import { Figures } from "../../ui/Figures";
import { Failure, Loaded } from "../../ui/States";
import { share } from "../../ui/share";
import { Archive } from "./Archive";
import { Boards } from "./Boards";
import { Countdown } from "./Countdown";
import { StreakAdvice } from "./Streak";
import { type Day, isWon, loadDay, shareText } from "./summary";
import { UpNext } from "./UpNext";
import { Yesterday } from "./Yesterday";
import "./daily.css";

function Overview({ day, onNewDay }: { day: Day; onNewDay: () => void }) {
  const wins = day.dailies.filter(isWon).length;
  const isUnlisted = player.value?.guest && day.dailies.some(({ placing }) => placing);
  return (
    <section class="card stack daily-overview" aria-label={t("daily-your-day")}>
      <Figures
        items={{
          [t("stats-won")]: t("stats-out-of", { count: wins, total: day.dailies.length }),
          [t("daily-streak")]: t("stats-days", { count: day.streak.current }),
          [t("daily-new-in")]: <Countdown until={day.next_day_at} onOver={onNewDay} />,
        }}
      />
      <p class="muted small">
        {t("daily-change", { hour: formatHour(day.next_day_at) })} <StreakAdvice day={day} />
      </p>
      {wins > 0 && (
        <Button icon="share" onClick={() => share(shareText(day, location.origin))}>
          {t("daily-share")}
        </Button>
      )}
      {isUnlisted && (
        <p class="small">{rich("daily-register", {}, { link: accountLink("register") })}</p>
      )}
    </section>
  );
}

function Subtitle({ day }: { day: Day }) {
  const key = day.date === day.today ? "daily-subtitle" : "daily-subtitle-past";
  const date = capitalise(formatDayAs(day.date, { dateStyle: "full" }));
  return <p class="muted">{rich(key, { date }, { link: "/daily" })}</p>;
}

export default function DailyPage() {
  const date = useQuery()[0].date || undefined;
  const resource = useResource(() => loadDay(date), [date]);
  useTitle(t("daily-title"));
  return (
    <div class="page">
      <div class="daily-heading">
        <h1>{t("daily-title")}</h1>
        {resource.data && <Subtitle day={resource.data} />}
      </div>
      {hasCode(resource.error, "not_found", "invalid") ? (
        <Failure error={resource.error} title={t("daily-none")}>
          <LinkButton kind="primary" href="/daily">
            {t("daily-today")}
          </LinkButton>
        </Failure>
      ) : (
        <Loaded resource={resource}>
          {(day) => (
            <div class="daily">
              <div class="stack daily-first">
                {player.value && day.date === day.today && <Yesterday day={day} />}
                <UpNext day={day} />
              </div>
              <Overview day={day} onNewDay={resource.reload} />
              <Boards day={day} />
              <Archive key={day.date} day={day} />
            </div>
          )}
        </Loaded>
      )}
    </div>
  );
}
