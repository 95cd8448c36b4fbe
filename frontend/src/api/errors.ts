import type { Problem } from "./types";

/** A refusal by the server, or (status 0) a request that got no answer. */
export class ApiError extends Error {
  readonly code: string;
  readonly fields: Record<string, string[]>;

  constructor(
    readonly status: number,
    problem: Partial<Problem> = {},
    readonly retryAfterMs?: number,
  ) {
    super(problem.detail ?? "The server could not be reached. Check your connection.");
    this.code = problem.code ?? "unreachable";
    this.fields = problem.errors ?? {};
  }

  /** Whether the same request may succeed later. */
  get isTemporary() {
    return [0, 408, 429, 502, 503, 504].includes(this.status);
  }
}

export const hasCode = (error: unknown, ...codes: string[]) =>
  error instanceof ApiError && codes.includes(error.code);

export const messageOf = (error: unknown) =>
  error instanceof ApiError ? error.message : "Something went wrong. Reloading the page may help.";
