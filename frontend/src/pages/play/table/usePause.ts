import { useEffect } from "preact/hooks";
import { messageOf } from "../../../api/errors";
import type { Session } from "../../../game/session";
import { pauseWhenHidden } from "../../../game/sync/pausing";
import { attend, toast } from "../../../ui/Toast";

/** Pausing and resuming the game on the table. */
export function usePause(session: Session | undefined, pausesWhenHidden: boolean) {
  useEffect(
    () => (session && pausesWhenHidden ? pauseWhenHidden(session) : undefined),
    [session, pausesWhenHidden],
  );

  const setPaused = (paused: boolean) =>
    session && attend(session.queue.setPaused(paused)).catch((error) => toast(messageOf(error)));
  return { pause: () => setPaused(true), resume: () => setPaused(false) };
}
