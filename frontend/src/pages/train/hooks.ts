import { useEffect, useMemo } from "preact/hooks";
import { type Resource, useResource } from "../../state/useResource";

const POLL_MS = 700;

/** Aborts when the page is left. */
export function useLeaving() {
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);
  return leaving.signal;
}

/** Loads again for as long as a worker is studying the player's games. */
export function useStudied<T extends { studying: number } | null>(load: () => Promise<T>) {
  const resource: Resource<T> = useResource(load, []);
  useEffect(() => {
    const timer = resource.data?.studying ? setTimeout(resource.reload, POLL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [resource.data]);
  return resource;
}
