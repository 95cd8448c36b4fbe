/** What some refusals say beyond their code. */
import { ApiError } from "../api/errors";
import type { Game } from "../api/types";

/** How far the workers are with a board that takes seconds to make. */
export interface Progress {
  making: boolean;
  /** The boards to be finished before it is begun. */
  ahead: number;
  elapsed_ms: number;
  typical_ms: number | null;
}

export type OpenDaily = Pick<Game, "variant" | "level"> & { date: string };

/** `progress` comes with `pool_empty`, and `daily` with `daily_open`. */
export const detailsOf = (error: unknown): { progress?: Progress; daily?: OpenDaily } =>
  error instanceof ApiError ? (error.problem as object) : {};
