import { useEffect } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { gamePath } from "../../game/sessions";
import { type Resource, useResource } from "../../lib/useResource";

export type Review = Schemas["Review"];

/** A long game's review is made by a worker, and asked for again until it is there. */
export function useReview(id: string): Resource<Review> {
  const { data, error, reload } = useResource(
    () => unwrap(api.GET("/api/v1/games/{id}/review/", gamePath(id))),
    [id],
  );
  useEffect(() => {
    if (!data || !("retry_after" in data)) return;
    const timer = setTimeout(reload, data.retry_after * 1000);
    return () => clearTimeout(timer);
  }, [data]);
  return { data: data && "summary" in data ? data : undefined, error, reload };
}
