/** What the training pages ask of the server. Each request is safe to repeat. */
import { api, unwrap } from "../../api/client";
import { once, withRetries } from "../../api/retry";
import type { Schemas } from "../../api/types";
import { asPlayer } from "../../game/sync/dealer";
import { withQuery } from "../../lib/links";
import { loadPlayer } from "../../state/player";

export type Drill = Schemas["Drill"];
export type Answer = Schemas["DrillAnswerRequest"];
export type Result = Schemas["DrillResult"];

export const drillsLink = (technique?: string, variant?: string) =>
  withQuery("/train/drills", { technique, variant });

export const loadTechniques = once(() => unwrap(api.GET("/api/v1/drills/techniques/")));

/** Null for a visitor who has not yet played. */
export const loadTraining = async () =>
  (await loadPlayer()) && unwrap(api.GET("/api/v1/me/training/"));

export const loadInsights = async () =>
  (await loadPlayer()) && unwrap(api.GET("/api/v1/me/insights/"));

/** It always resumes, so that neither a reload nor a retry costs the player a drill. */
export const askForDrill = (kind: Partial<Schemas["NewDrillRequest"]>, signal?: AbortSignal) =>
  asPlayer(() =>
    unwrap(
      api.POST("/api/v1/drills/", { body: { mistakes: false, ...kind, resume: true }, signal }),
    ),
  );

/** Without an answer, the player gives up. */
export function sendAnswer({ id }: Drill, body: Answer | null, leaving: AbortSignal) {
  const params = { path: { id } };
  const send = (signal: AbortSignal) =>
    body
      ? unwrap(api.POST("/api/v1/drills/{id}/answer/", { params, body, signal }))
      : unwrap(api.POST("/api/v1/drills/{id}/give-up/", { params, signal }));
  return withRetries(send, { signal: leaving });
}

/** Options that send bytes as the whole body, which the schema can only call a string. */
export const asBody = (bytes: Blob) => ({
  body: "",
  bodySerializer: () => bytes,
  headers: { "Content-Type": "application/octet-stream" },
});
