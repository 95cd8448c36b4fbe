import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { playerChanges } from "../../state/player";
import { followRace } from "./following";

export type Race = Schemas["Race"];
export type Racer = Schemas["Racer"];

export interface Watched {
  race: Signal<Race | undefined>;
  /** Why the race may be out of date, while it is. */
  error: Signal<unknown>;
  /** Take an answer, unless a newer one has come first. */
  accept: (answer: Race) => void;
}

/** Follows a race. Its answers are signals, so that only what reads them is drawn again. */
export function useRace(id: string): Watched {
  const race = useSignal<Race>();
  const error = useSignal<unknown>();
  const accept = (answer: Race) => {
    if (!race.value || Date.parse(answer.now) >= Date.parse(race.value.now)) race.value = answer;
  };

  useEffect(() => {
    const onRace = (answer: Race) => {
      accept(answer);
      error.value = undefined;
    };
    return followRace(id, onRace, (failure) => {
      error.value = failure;
    });
  }, [id, playerChanges.value]);

  return { race, error, accept };
}
