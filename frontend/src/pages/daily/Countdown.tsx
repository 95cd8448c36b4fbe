import { useEffect, useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { formatClock } from "../../lib/format";
import { useResource } from "../../state/useResource";

const ASK_AGAIN_MS = 5000;

/** How far the server's clock is ahead of this device's. */
export async function clockOffset() {
  const { time } = await unwrap(api.GET("/api/v1/ping/"));
  return Date.parse(time) - Date.now();
}

/** Calls `onOver` when the time is up, and every few seconds until it is given a new `until`. */
export function Countdown({ until, onOver }: { until: string; onOver: () => void }) {
  const offset = useResource(clockOffset, []).data ?? 0;
  const [now, setNow] = useState(Date.now);
  const left = Date.parse(until) - now - offset;
  const isOver = left <= 0;

  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);

  useEffect(() => {
    if (!isOver) return;
    onOver();
    const timer = setInterval(onOver, ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [isOver]);

  return <span role="timer">{formatClock(left)}</span>;
}
