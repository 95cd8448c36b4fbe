import { closeOf, formatHour } from "../../lib/days";
import { plural } from "../../lib/format";
import type { Day } from "./summary";

function WhatItNeeds({ day }: { day: Day }) {
  const { streak, streak_needs: needs, today, date } = day;
  if (streak.won_today) return null;
  const aim = streak.current ? "keep your streak" : "start a streak";
  if (needs && needs < today) {
    const close = formatHour(closeOf(needs));
    if (date === needs) return <>Win any one of these before {close} to keep your streak.</>;
    return (
      <>
        You missed yesterday. Only a win at <a href={`/daily?date=${needs}`}>yesterday’s boards</a>{" "}
        before {close} keeps your streak.
      </>
    );
  }
  return (
    <>
      Win any one {date === today ? "" : "of today’s boards "}to {aim}.
    </>
  );
}

export function StreakAdvice({ day }: { day: Day }) {
  const { current, longest } = day.streak;
  return (
    <>
      <WhatItNeeds day={day} />{" "}
      {longest > current && `Your longest streak is ${plural(longest, "day")}.`}
    </>
  );
}
