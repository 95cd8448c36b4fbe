import { expect, test } from "vitest";
import { ApiError, canRetry, messageOf } from "./errors";

const refusal = (status: number, code: string, detail: string, errors = {}) =>
  new ApiError(status, { code, detail, errors });

test.each([
  [refusal(413, "body_too_large", "A body may hold at most 131072 bytes."), /file is too large/],
  [refusal(400, "invalid", "puzzle: Must be a valid UUID.", { puzzle: ["…"] }), /cut short/],
  [refusal(400, "invalid", "rows: Ensure this value…", { rows: ["…"] }), /of that size/],
  [refusal(404, "not_found", "There is no such route."), /nothing at this address/],
  [refusal(400, "parse_error", "The address holds a NUL character."), /could not take/],
  [refusal(400, "illegal_move", "moves.0: Off the board."), /^The rules do not allow/],
  [refusal(403, "daily_open", "Only its winners may see it."), /^Only its winners/],
  [refusal(400, "unreadable_board", "Line 3 is too short."), /^Line 3/],
  [new ApiError(413), /file is too large/],
])("a refusal is worded for players and offers no retry: %s", (error, words) => {
  expect(messageOf(error)).toMatch(words);
  expect(canRetry(error)).toBe(false);
});

test.each([
  [new ApiError(0), /could not be reached/],
  [new ApiError(500), /went wrong on the server/],
  [new ApiError(502), /could not be reached/],
  [new ApiError(429, { code: "throttled" }, 600_000), /in 10 minutes/],
  [refusal(503, "database_unavailable", "Send the same request again."), /server is busy/],
  [refusal(403, "csrf_failed", "It needs the X-CSRFToken header."), /cookies are allowed/],
  [new TypeError("x is undefined"), /Reloading the page/],
])("a passing failure may be tried again: %s", (error, words) => {
  expect(messageOf(error)).toMatch(words);
  expect(canRetry(error)).toBe(true);
});
