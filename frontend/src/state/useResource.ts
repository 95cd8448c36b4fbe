import { useEffect, useState } from "preact/hooks";
import type { Player } from "../api/types";
import { loadPlayer, player, playerChanges } from "./player";

export interface Resource<T> {
  /** Undefined until the first answer for the current inputs; kept during a reload. */
  data?: T;
  error?: unknown;
  reload: () => void;
}

/**
 * Load something whenever `inputs` (plain JSON values) change, or the player turns out to be
 * somebody else. Answers that come late are ignored.
 */
export function useResource<T>(load: () => Promise<T>, inputs: unknown[]): Resource<T> {
  const key = JSON.stringify([playerChanges.value, inputs]);
  const [answer, setAnswer] = useState<{ key: string; data?: T; error?: unknown }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let current = true;
    load().then(
      (data) => current && setAnswer({ key, data }),
      (error) => current && setAnswer({ key, error }),
    );
    return () => {
      current = false;
    };
  }, [key, attempt]);
  const reload = () => {
    setAnswer((last) => last && { ...last, error: undefined });
    setAttempt((count) => count + 1);
  };
  return answer?.key === key ? { data: answer.data, error: answer.error, reload } : { reload };
}

/** The current player as a resource, which follows signing in and out. */
export function usePlayer(): Resource<Player | null> {
  return { ...useResource(loadPlayer, []), data: player.value };
}
