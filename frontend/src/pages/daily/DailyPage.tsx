import { hasCode } from "../../api/errors";
import { formatDayAs, formatHour } from "../../lib/days";
import { useTitle } from "../../lib/dom";
import { plural } from "../../lib/format";
import { accountLink, useQuery } from "../../lib/links";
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
    <section class="card stack daily-overview" aria-label="Your day">
      <Figures
        items={{
          Won: `${wins} of ${day.dailies.length}`,
          Streak: plural(day.streak.current, "day"),
          "New boards in": <Countdown until={day.next_day_at} onOver={onNewDay} />,
        }}
      />
      <p class="muted small">
        The boards change at {formatHour(day.next_day_at)} your time. <StreakAdvice day={day} />
      </p>
      {wins > 0 && (
        <Button icon="share" onClick={() => share(shareText(day, location.origin))}>
          Share my results
        </Button>
      )}
      {isUnlisted && (
        <p class="small">
          <a href={accountLink("register")}>Register</a> to appear in the rankings.
        </p>
      )}
    </section>
  );
}

function Subtitle({ day }: { day: Day }) {
  return (
    <p class="muted">
      {formatDayAs(day.date, { dateStyle: "full" })}.{" "}
      {day.date === day.today ? (
        "The same boards for everyone, and your first try is the one that ranks."
      ) : (
        <>
          A game begun now is unranked. <a href="/daily">Today’s boards</a>
        </>
      )}
    </p>
  );
}

export default function DailyPage() {
  const date = useQuery()[0].date || undefined;
  const resource = useResource(() => loadDay(date), [date]);
  useTitle("Daily");
  return (
    <div class="page">
      <div class="daily-heading">
        <h1>Daily</h1>
        {resource.data && <Subtitle day={resource.data} />}
      </div>
      {hasCode(resource.error, "not_found", "invalid") ? (
        <Failure error={resource.error} title="There are no boards for that day">
          <LinkButton kind="primary" href="/daily">
            Today’s boards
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
