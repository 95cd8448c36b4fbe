/** What the gallery and the workshop share. */
import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { messageOf } from "../../api/errors";
import type { paths } from "../../api/schema";
import type { Schemas } from "../../api/types";
import { loadPlayer } from "../../state/player";

export type DesignSummary = Schemas["DesignSummary"];
export type GalleryQuery = paths["/api/v1/designs/"]["get"]["parameters"]["query"];

export const GRADES = [
  { value: "easy", label: "Easy" },
  { value: "medium", label: "Medium" },
  { value: "hard", label: "Hard" },
] as const;

export const gradeOf = ({ grade }: DesignSummary) =>
  GRADES.find(({ value }) => value === grade)?.label;

export const titleOf = ({ title }: Pick<DesignSummary, "title">) => title || "Untitled";

export const pictureOf = ({ id }: DesignSummary) => `/api/v1/designs/${id}/picture.svg`;

export const designPath = (id: string) => ({ params: { path: { id } } });

export async function readDesign(id: string) {
  const request = unwrap(api.GET("/api/v1/designs/{id}/", designPath(id)));
  return (await Promise.all([request, loadPlayer()]))[0];
}

export const listDesigns = (query: GalleryQuery) =>
  unwrap(api.GET("/api/v1/designs/", { params: { query } }));

/** Runs what a button asks for, one thing at a time, and keeps the words for a failure. */
export function useAction() {
  const [state, setState] = useState<{ isBusy?: boolean; error?: string }>({});
  const run = (action: () => Promise<unknown>) => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    action().then(
      () => setState({}),
      (error) => setState({ error: messageOf(error) }),
    );
  };
  return { ...state, run };
}
