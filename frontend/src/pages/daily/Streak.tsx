import { closeOf, formatHour } from "../../lib/days";
import { rich, t } from "../../lib/words";
import type { Day } from "./summary";

function WhatItNeeds({ day }: { day: Day }) {
  const { streak, streak_needs: needs, today, date } = day;
  if (streak.won_today) return null;

  if (needs && needs < today) {
    const hour = formatHour(closeOf(needs));
    if (date === needs) return <>{t("daily-streak-these", { hour })}</>;
    return <>{rich("daily-streak-missed", { hour }, { link: `/daily?date=${needs}` })}</>;
  }
  if (date === today) return <>{t(streak.current ? "daily-streak-keep" : "daily-streak-start")}</>;
  return <>{t(streak.current ? "daily-streak-keep-today" : "daily-streak-start-today")}</>;
}

export function StreakAdvice({ day }: { day: Day }) {
  const { current, longest } = day.streak;
  return (
    <>
      <WhatItNeeds day={day} /> {longest > current && t("daily-streak-longest", { count: longest })}
    </>
  );
}
