import { useEffect } from "preact/hooks";
import { messageOf } from "../../../api/errors";
import type { Session } from "../../../game/session";
import { attend, toast } from "../../../ui/Toast";

/** Pausing and resuming the game on the table. */
export function usePause(session: Session | undefined, pausesWhenHidden: boolean) {
  useEffect(() => {
    if (!session || !pausesWhenHidden) return;
    const pauseIfUnranked = () => {
      const { status, ranked } = session.game;
      if (!document.hidden || ranked || status !== "playing" || !session.isLive) return;
      // Without a connection the clock cannot be stopped, and the game goes on as it was.
      session.queue.setPaused(true).catch(() => {});
    };
    // A reload hides the page too, but runs no more timers.
    const onChange = () => setTimeout(pauseIfUnranked);
    document.addEventListener("visibilitychange", onChange);
    return () => document.removeEventListener("visibilitychange", onChange);
  }, [session, pausesWhenHidden]);

  const setPaused = (paused: boolean) =>
    session && attend(session.queue.setPaused(paused)).catch((error) => toast(messageOf(error)));
  return { pause: () => setPaused(true), resume: () => setPaused(false) };
}
