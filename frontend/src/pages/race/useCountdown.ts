import { useEffect, useMemo, useState } from "preact/hooks";
import type { Race } from "./useRace";

const TICK_MS = 100;

/** Whole seconds until a moment, counted from the race's answer: this device's clock may be wrong. */
export function useCountdown(race: Race | undefined, moment: string | null | undefined) {
  const endsAt = useMemo(
    () => performance.now() + Date.parse(moment ?? "") - Date.parse(race?.now ?? ""),
    [race],
  );
  const secondsLeft = () => Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!moment) return;
    const timer = setInterval(() => redraw(secondsLeft()), TICK_MS);
    return () => clearInterval(timer);
  }, [endsAt]);
  return moment ? secondsLeft() : undefined;
}
