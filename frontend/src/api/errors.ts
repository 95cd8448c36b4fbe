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
    super(problem.detail ?? "The server could not be reached. Check your connection.");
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

const SIGNED_OUT = "You are no longer signed in.";
const REFUSED = "The server could not take that request.";
const BAD_LINK = "There is nothing at this address. The link may be cut short or out of date.";
const BAD_SIZE = "There is no board of that size with that many mines.";

/** For the codes whose `detail` speaks to a programmer. */
const BY_CODE: Record<string, string> = {
  authentication_failed: SIGNED_OUT,
  csrf_failed: "The page has lost its cookie. Check that cookies are allowed, and try again.",
  illegal_move: "The rules do not allow that move.",
  not_authenticated: SIGNED_OUT,
  not_found: BAD_LINK,
  pool_empty: "No board of this kind is ready yet. More are being made.",
  stale_seq: "The game has moved on in another tab or on another device.",
};

/** What is wrong with an `invalid` request that no form made: its values came from an address. */
const BY_FIELD: Record<string, string> = { rows: BAD_SIZE, cols: BAD_SIZE, mines: BAD_SIZE };

/** These codes, and any other refusal by the rules (403, 409), are worded for players. */
const PLAIN_CODES = [
  "unreadable_board",
  "too_dense",
  "wrong_credentials",
  "signed_out",
  "mail_unavailable",
];

function waitOf(ms = 0) {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 5) return "a moment";
  return seconds < 120 ? `${seconds} seconds` : `${Math.ceil(seconds / 60)} minutes`;
}

/** Any failure, in words for a player. Nothing else may put an error on a page. */
export function messageOf(error: unknown): string {
  if (!(error instanceof ApiError)) return "Something went wrong. Reloading the page may help.";
  const { code, status, fields, retryAfterMs } = error;
  if (BY_CODE[code]) return BY_CODE[code];
  if (code === "invalid") return BY_FIELD[Object.keys(fields)[0] ?? ""] ?? BAD_LINK;
  if (code === "storage_full") return error.message;
  if (status === 429) return `That is too much at once. Try again in ${waitOf(retryAfterMs)}.`;
  if (status === 413) return "That file is too large to be a board.";
  if (code === "unreachable" && status !== 500) return canRetry(error) ? error.message : REFUSED;
  if (PLAIN_CODES.includes(code) || status === 403 || status === 409) return error.message;
  if (error.isTemporary) return `The server is busy. Try again in ${waitOf(retryAfterMs)}.`;
  return status >= 500 ? "Something went wrong on the server." : REFUSED;
}
