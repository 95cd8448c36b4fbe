import { useState } from "preact/hooks";
import { messageOf } from "../api/errors";

/** Runs what a button asks for, one thing at a time, and keeps the words for a failure. */
export function useAction() {
  const [state, setState] = useState<{ isBusy?: boolean; error?: string }>({});
  const run = (action: () => Promise<unknown>) => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    action().then(
      () => setState({}),
      (error) => setState({ error: messageOf(error) }),
    );
  };
  return { ...state, run };
}
