import { useState } from "preact/hooks";
import { messageOf } from "../../api/errors";

/** Runs a button's request, and words its failure. */
export function useAction() {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();
  const run = (request: () => Promise<void>) => {
    setBusy(true);
    setError(undefined);
    request()
      .catch(setError)
      .finally(() => setBusy(false));
  };
  const failure = Boolean(error) && (
    <p class="race-failure" role="alert">
      {messageOf(error)}
    </p>
  );
  return { run, isBusy, failure };
}
