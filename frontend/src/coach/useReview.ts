import { useEffect } from "preact/hooks";
import { api, unwrap } from "../api/client";
import { ApiError } from "../api/errors";
import type { Schemas } from "../api/types";
import { type Resource, useResource } from "../state/useResource";

export type Review = Schemas["Review"];

async function ask(id: string, turned: boolean) {
  try {
    const params = { path: { id }, query: turned ? { turned } : {} };
    return await unwrap(api.GET("/api/v1/games/{id}/review/", { params }));
  } catch (error) {
    // With other long reviews ahead of it, this one only has to wait its turn.
    if (!(error instanceof ApiError && error.status === 429 && error.retryAfterMs)) throw error;
    return { retry_after: error.retryAfterMs / 1000 };
  }
}

/**
 * A long game's review is made by a worker, and asked for again until it is there. Nothing is
 * asked until it is known which way the board is drawn.
 */
export function useReview(id: string, turned: boolean | undefined): Resource<Review> {
  const { data, error, reload } = useResource(
    async () => (turned === undefined ? undefined : ask(id, turned)),
    [id, turned],
  );
  useEffect(() => {
    if (!data || !("retry_after" in data)) return;
    const timer = setTimeout(reload, data.retry_after * 1000);
    return () => clearTimeout(timer);
  }, [data]);
  return { data: data && "summary" in data ? data : undefined, error, reload };
}
