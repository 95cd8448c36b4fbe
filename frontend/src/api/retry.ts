import { ApiError } from "./errors";

const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 3000;
const ANSWER_WITHIN_MS = 6000;
/** A request that has hung this long is mentioned, though it may still be answered. */
export const LATE_AFTER_MS = 2000;

export interface Patience {
  /** Told why the wait is long, and told null once it is over. One quick retry goes unmentioned. */
  onWait?: (cause: ApiError | null) => void;
  signal?: AbortSignal;
  /** Awaited before each attempt. */
  ready?: () => Promise<void>;
}

/** Repeat a request until it succeeds or is refused for good, heeding Retry-After. */
export async function withRetries<T>(
  request: (timeout: AbortSignal) => Promise<T>,
  { onWait, signal, ready }: Patience = {},
): Promise<T> {
  const late = setTimeout(() => onWait?.(new ApiError(0)), LATE_AFTER_MS);
  try {
    for (let failures = 0; ; failures++) {
      if (ready) await ready();
      signal?.throwIfAborted();
      try {
        return await request(AbortSignal.timeout(ANSWER_WITHIN_MS * Math.min(failures + 1, 5)));
      } catch (error) {
        if (!(error instanceof ApiError && error.isTemporary)) throw error;
        if (failures > 0 || error.retryAfterMs) {
          clearTimeout(late);
          onWait?.(error);
        }
        const wait = error.retryAfterMs ?? Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS);
        await new Promise((resolve) => setTimeout(resolve, wait));
      }
    }
  } finally {
    clearTimeout(late);
    onWait?.(null);
  }
}

/** Share one run of `load` among all callers. A failed run is tried again by the next. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let run: Promise<T> | undefined;
  return () => {
    run ??= load().catch((error) => {
      run = undefined;
      throw error;
    });
    return run;
  };
}

const PATIENCE_MS = 2000;

/** The answer or, if it fails or hangs as it does in a tunnel, what was saved at the last visit. */
export function orSaved<T>(answer: Promise<T>, saved: T | undefined): Promise<T> {
  if (saved === undefined) return answer;
  const late = new Promise<T>((resolve) => setTimeout(resolve, PATIENCE_MS, saved));
  return Promise.race([answer.catch(() => saved), late]);
}
