import { useState } from "preact/hooks";
import { rememberVisit, thisVisit } from "../lib/history";
import { type Resource, useResource } from "./useResource";

interface Page {
  results: unknown[];
  next?: string | null;
}

export interface Pages<P> extends Resource<P> {
  /** Adds the next page's results to `data`. Undefined after the last page. */
  more?: () => Promise<void>;
}

/**
 * A list that the API hands out a page at a time. It starts again when `query` or `inputs` change,
 * and comes back at its length after Back.
 */
export function usePages<Q, P extends Page>(
  load: (query: NoInfer<Q>) => Promise<P>,
  query: Q,
  inputs: unknown[] = [],
): Pages<P> {
  const extend = async (list: P, next: string): Promise<P> => {
    // Only the link's query is used: behind a proxy, its host may not be the one that we know.
    const { searchParams } = new URL(next);
    const parts = [...searchParams.keys()].map((name) => [name, searchParams.getAll(name)]);
    const page = await load(Object.fromEntries(parts));
    return { ...page, results: [...list.results, ...page.results] };
  };
  const resource = useResource(async () => {
    const { rows = 0 } = thisVisit();
    let list = await load(query);
    while (list.next && list.results.length < rows) list = await extend(list, list.next);
    return list;
  }, [query, ...inputs]);
  const [grown, setGrown] = useState<{ from: P; data: P }>();
  const from = resource.data;
  const data = grown && grown.from === from ? grown.data : from;
  const next = data?.next;
  if (!from || !data || !next) return { ...resource, data };

  const more = async () => {
    const { href } = location;
    const longer = await extend(data, next);
    if (location.href === href) rememberVisit({ rows: longer.results.length });
    setGrown({ from, data: longer });
  };
  return { ...resource, data, more };
}
