import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { addDays, addMonths, formatDayAs, formatMonth, monthOf, weeksOf } from "../../lib/days";
import { formatDay } from "../../lib/format";
import { t } from "../../lib/words";
import { useResource } from "../../state/useResource";
import { Failure } from "../../ui/States";
import { Stepper } from "../../ui/Stepper";
import { type Day, isWon } from "./summary";

const A_MONDAY = "2024-01-01";
const WEEKDAYS = Array.from({ length: 7 }, (_, offset) => addDays(A_MONDAY, offset));

function DayLink({ date, wins, shown }: { date: string; wins: number; shown: Day }) {
  const number = Number(date.slice(-2));
  if (date < shown.first_day || date > shown.today) return <span>{number}</span>;
  const boards = shown.dailies.length;
  return (
    <a
      href={date === shown.today ? "/daily" : `/daily?date=${date}`}
      aria-current={date === shown.date ? "date" : undefined}
      aria-label={t("daily-day-won", { day: formatDay(date), count: wins })}
      data-won={wins === boards ? "all" : wins ? "some" : undefined}
      onClick={() => scrollTo(0, 0)}
    >
      {number}
    </a>
  );
}

export function Archive({ day }: { day: Day }) {
  const [month, setMonth] = useState(monthOf(day.date));
  const calendar = useResource(
    () => unwrap(api.GET("/api/v1/dailies/calendar/", { params: { query: { month } } })),
    [month],
  );
  const winsOn = (date: string) =>
    calendar.data?.days.find((each) => each.date === date)?.results.filter(isWon).length ?? 0;
  const stepTo = (months: number, last: string) =>
    month === monthOf(last) ? undefined : () => setMonth(addMonths(month, months));

  return (
    <section class="card daily-archive">
      <h2>{t("daily-archive")}</h2>
      <Stepper unit="month" onEarlier={stepTo(-1, day.first_day)} onLater={stepTo(1, day.today)}>
        {formatMonth(month)}
      </Stepper>
      {calendar.error ? (
        <Failure error={calendar.error} onRetry={calendar.reload} />
      ) : (
        <table aria-label={formatMonth(month)} aria-busy={!calendar.data}>
          <thead>
            <tr>
              {WEEKDAYS.map((date) => (
                <th key={date} scope="col">
                  {formatDayAs(date, { weekday: "short" })}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weeksOf(month).map((week) => (
              <tr>
                {week.map((date) => (
                  <td>{date && <DayLink date={date} wins={winsOn(date)} shown={day} />}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="muted small">{t("daily-archive-about")}</p>
    </section>
  );
}
