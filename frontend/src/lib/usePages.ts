import { useState } from "preact/hooks";
import { type Resource, useResource } from "./useResource";

interface Page {
  results: unknown[];
  next?: string | null;
}

export interface Pages<P> extends Resource<P> {
  /** Adds the next page's results to `data`. Undefined after the last page. */
  more?: () => Promise<void>;
}

/** A list that the API hands out a page at a time. It starts again when `query` or `inputs` change. */
export function usePages<Q, P extends Page>(
  load: (query: NoInfer<Q>) => Promise<P>,
  query: Q,
  inputs: unknown[] = [],
): Pages<P> {
  const resource = useResource(() => load(query), [query, ...inputs]);
  const [grown, setGrown] = useState<{ from: P; data: P }>();
  const from = resource.data;
  const data = grown && grown.from === from ? grown.data : from;
  const next = data?.next;
  if (!from || !data || !next) return { ...resource, data };

  const more = async () => {
    // Only the link's query is used: behind a proxy, its host may not be the one that we know.
    const { searchParams } = new URL(next);
    const parts = [...searchParams.keys()].map((name) => [name, searchParams.getAll(name)]);
    const page = await load(Object.fromEntries(parts));
    setGrown({ from, data: { ...page, results: [...data.results, ...page.results] } });
  };
  return { ...resource, data, more };
}
