import { useEffect, useMemo, useState } from "preact/hooks";
import { type ApiError, messageOf } from "../../api/errors";
import { withRetries } from "../../api/retry";
import { asPlayer } from "../../game/sync/dealer";
import { shelfProgress } from "../play/table/Gates";

/** Runs a button's request, and words its delay or its failure. */
export function usePatientAction() {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();
  const [delay, onWait] = useState<ApiError | null>(null);
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);
  const run = (request: () => Promise<void>) => {
    setBusy(true);
    setError(undefined);
    request()
      .catch(setError)
      .finally(() => setBusy(false));
  };
  /** For a request that is safe to repeat, such as one that waits for a deep board. */
  const patiently = <T,>(request: (signal: AbortSignal) => Promise<T>) =>
    withRetries((signal) => asPlayer(() => request(signal)), { onWait, signal: leaving.signal });
  const progress = delay?.problem.progress;
  const news = error ? (
    <p class="race-failure" role="alert">
      {messageOf(error)}
    </p>
  ) : (
    delay && <p role="status">{progress ? shelfProgress(progress) : messageOf(delay)}</p>
  );
  return { run, patiently, isBusy, news };
}
