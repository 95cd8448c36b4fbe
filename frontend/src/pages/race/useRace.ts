import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { canRetry } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { loadPlayer, playerChanges } from "../../state/player";
import { loadVariants } from "../../state/variants";

export type Race = Schemas["Race"];
export type Racer = Schemas["Racer"];

const POLL_MS = 500;
/** A finished race only waits for a rematch. */
const FINISHED_POLL_MS = 2000;
const TIMEOUT_MS = 3000;

export const racePath = (id: string) => ({ params: { path: { id } } });

/** The time left of the countdown when the server answered. */
export const countdownMs = (race: Race) => Date.parse(race.starts_at ?? "") - Date.parse(race.now);

function waitAfter(race: Race | undefined) {
  if (race?.status === "finished") return FINISHED_POLL_MS;
  // The last poll of a countdown falls on its end, so that nobody starts half a second late.
  return race?.status === "countdown" ? Math.min(POLL_MS, countdownMs(race)) : POLL_MS;
}

export interface Watched {
  race: Signal<Race | undefined>;
  /** Why the last poll failed. Polling goes on for as long as that can pass. */
  error: Signal<unknown>;
  /** Take an answer, unless a newer one has come first. */
  accept: (answer: Race) => void;
}

/** Polls a race. Its answers are signals, so that only what reads them is drawn again. */
export function useRace(id: string): Watched {
  const race = useSignal<Race>();
  const error = useSignal<unknown>();
  const accept = (answer: Race) => {
    if (!race.value || Date.parse(answer.now) >= Date.parse(race.value.now)) race.value = answer;
  };

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOpen = true;
    async function poll() {
      try {
        await Promise.all([loadPlayer(), loadVariants()]);
        const signal = AbortSignal.timeout(TIMEOUT_MS);
        accept(await unwrap(api.GET("/api/v1/races/{id}/", { ...racePath(id), signal })));
        error.value = undefined;
      } catch (failure) {
        error.value = failure;
        if (!canRetry(failure)) return;
      }
      if (isOpen) timer = setTimeout(poll, waitAfter(race.value));
    }
    poll();
    return () => {
      isOpen = false;
      clearTimeout(timer);
    };
  }, [id, playerChanges.value]);

  return { race, error, accept };
}
