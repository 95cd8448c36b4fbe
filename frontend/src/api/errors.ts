import { t } from "../lib/words";
import type { Problem } from "./types";

/** A refusal by the server, or (status 0) a request that got no answer. */
export class ApiError extends Error {
  readonly code: string;
  readonly fields: Record<string, string[]>;

  constructor(
    readonly status: number,
    readonly problem: Partial<Problem> = {},
    readonly retryAfterMs?: number,
  ) {
    super(problem.detail);
    this.code = problem.code ?? "unreachable";
    this.fields = problem.errors ?? {};
  }

  /** Whether the same request may succeed soon. An allowance takes hours to come back. */
  get isTemporary() {
    return [0, 408, 429, 502, 503, 504].includes(this.status) && this.code !== "storage_full";
  }
}

export const hasCode = (error: unknown, ...codes: string[]) =>
  error instanceof ApiError && codes.includes(error.code);

export const isSignedOut = (error: unknown) =>
  hasCode(error, "not_authenticated", "authentication_failed", "signed_out");

/** Whether to offer "Try again". A refusal would only be repeated. */
export const canRetry = (error: unknown) =>
  !(error instanceof ApiError) ||
  error.isTemporary ||
  error.status >= 500 ||
  hasCode(error, "csrf_failed", "stale_seq", "storage_full");

/** Messages for the codes whose `detail` speaks to a programmer. */
const BY_CODE: Record<string, string> = {
  authentication_failed: "error-not-signed-in",
  csrf_failed: "error-no-cookie",
  illegal_move: "error-illegal-move",
  not_authenticated: "error-not-signed-in",
  not_found: "error-bad-link",
  pool_empty: "error-pool-empty",
  signed_out: "error-signed-out",
  stale_seq: "error-moved-on",
};

const SIZE_FIELDS = ["rows", "cols", "mines"];

/** These codes, and any other refusal by the rules (403, 409), are worded for players. */
const PLAIN_CODES = ["unreadable_board", "too_dense", "wrong_credentials", "mail_unavailable"];

function waitOf(ms = 0) {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 5) return t("error-wait-moment");
  return seconds < 120
    ? t("error-wait-seconds", { count: seconds })
    : t("error-wait-minutes", { count: Math.ceil(seconds / 60) });
}

/** Any failure, in words for a player. Nothing else may put an error on a page. */
export function messageOf(error: unknown): string {
  if (!(error instanceof ApiError)) return t("error-unknown");
  const { code, status, fields, retryAfterMs } = error;
  if (BY_CODE[code]) return t(BY_CODE[code]);
  if (code === "invalid") {
    // No form made this request: its values came from an address.
    const isSize = SIZE_FIELDS.includes(Object.keys(fields)[0] ?? "");
    return t(isSize ? "error-bad-size" : "error-bad-link");
  }
  if (code === "storage_full") return error.message;
  if (status === 429) return t("error-too-much", { wait: waitOf(retryAfterMs) });
  if (status === 413) return t("error-too-large");
  if (code === "unreachable" && status !== 500)
    return t(canRetry(error) ? "error-unreachable" : "error-refused");
  if (PLAIN_CODES.includes(code) || status === 403 || status === 409) return error.message;
  if (error.isTemporary) return t("error-busy", { wait: waitOf(retryAfterMs) });
  return t(status >= 500 ? "error-server" : "error-refused");
}
