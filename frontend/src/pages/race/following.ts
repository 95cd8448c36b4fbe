/** Keeps up with a race: by the live connection's pushes, or without them by polling. */
import { computed, effect } from "@preact/signals";
import { api, unwrap } from "../../api/client";
import { canRetry } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { live, needLive } from "../../state/live";
import { loadPlayer } from "../../state/player";
import { loadVariants } from "../../state/variants";

type Race = Schemas["Race"];

const POLL_MS = 500;
/** A finished race only waits for a rematch. */
const FINISHED_POLL_MS = 2000;
/** A quiet race and a dead connection look alike, until the socket is asked. */
const QUIET_MS = 5000;
const TIMEOUT_MS = 3000;

export const racePath = (id: string) => ({ params: { path: { id } } });

const isPushed = computed(() => Boolean(live.value?.isReady.value));

function waitAfter(race: Race | undefined) {
  const pollMs = race?.status === "finished" ? FINISHED_POLL_MS : POLL_MS;
  const waitMs = race && isPushed.peek() ? QUIET_MS : pollMs;
  // The last look of a countdown falls on its end, so that nobody starts late.
  return race?.status === "countdown"
    ? Math.min(waitMs, Date.parse(race.starts_at ?? "") - Date.parse(race.now))
    : waitMs;
}

/** Goes on through any failure that can pass. Returns the way to stop. */
export function followRace(
  id: string,
  onRace: (race: Race) => void,
  onError: (error: unknown) => void,
) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isFollowing = true;
  const lookAgain = (waitMs: number) => {
    clearTimeout(timer);
    if (isFollowing) timer = setTimeout(look, waitMs);
  };
  const take = (race: Race) => {
    if (isFollowing) onRace(race);
    lookAgain(waitAfter(race));
  };
  const overHttp = () => {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    return unwrap(api.GET("/api/v1/races/{id}/", { ...racePath(id), signal }));
  };
  async function look() {
    try {
      await Promise.all([loadPlayer(), loadVariants()]);
      take(await (live.peek()?.watchRace(id, overHttp) ?? overHttp()));
    } catch (error) {
      if (isFollowing) onError(error);
      if (canRetry(error)) lookAgain(waitAfter(undefined));
    }
  }
  const stops = [
    needLive(),
    effect(() => live.value?.onRace(id, take)),
    // A new connection watches nothing yet, and a lost one may have missed a change.
    isPushed.subscribe(() => lookAgain(0)),
  ];
  return () => {
    isFollowing = false;
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
}
