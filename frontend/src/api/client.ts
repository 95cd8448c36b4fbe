import createClient from "openapi-fetch";
import { language } from "../lib/words";
import { ApiError } from "./errors";
import type { paths } from "./schema";

export const api = createClient<paths>();

api.use({
  onRequest({ request }) {
    request.headers.set("Accept-Language", language);
    // Read each time: signing in, here or in another tab, changes the token.
    const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
    if (token && request.method !== "GET") request.headers.set("X-CSRFToken", token);
  },
});

export const DEADLINE_MS = 15_000;

/** For a request that everything else waits for: a hung one must fail, to be tried again. */
export const withDeadline = () => ({ signal: AbortSignal.timeout(DEADLINE_MS) });

interface Answer<T> {
  data?: T;
  error?: unknown;
  response: Response;
}

/** The data of a call to `api`. Anything else is thrown as an ApiError. */
export async function unwrap<T>(call: Promise<Answer<T>>): Promise<T> {
  const { data, error, response } = await call.catch(() => {
    throw new ApiError(0);
  });
  if (response.ok) return data as T;
  // A proxy in front of the server may answer with a page instead of a problem document.
  const problem = typeof error === "object" && error ? error : undefined;
  const retryAfterMs = Number(response.headers.get("Retry-After")) * 1000 || undefined;
  throw new ApiError(response.status, problem, retryAfterMs);
}
