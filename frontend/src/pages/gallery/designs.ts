/** What the gallery and the workshop share. */

import { api, unwrap } from "../../api/client";
import type { paths } from "../../api/schema";
import type { Schemas } from "../../api/types";
import { gradeName } from "../../lib/format";
import { t } from "../../lib/words";
import { loadPlayer } from "../../state/player";

export type DesignSummary = Schemas["DesignSummary"];
export type GalleryQuery = paths["/api/v1/designs/"]["get"]["parameters"]["query"];

export const gradeOf = ({ grade }: DesignSummary) => grade && gradeName(grade);

export const titleOf = ({ title }: Pick<DesignSummary, "title">) => title || t("gallery-untitled");

export const pictureOf = ({ id }: DesignSummary) => `/api/v1/designs/${id}/picture.svg`;

export const designPath = (id: string) => ({ params: { path: { id } } });

export async function readDesign(id: string) {
  const request = unwrap(api.GET("/api/v1/designs/{id}/", designPath(id)));
  return (await Promise.all([request, loadPlayer()]))[0];
}

export const listDesigns = (query: GalleryQuery) =>
  unwrap(api.GET("/api/v1/designs/", { params: { query } }));
