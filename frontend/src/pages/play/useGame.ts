import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { ApiError } from "../../api/errors";
import { type Address, addressLike, hrefOf } from "../../game/address";
import { createGame, forgetGame, resumeGame } from "../../game/open";
import type { Session } from "../../game/session";
import { abandon, refresh, sessionFor } from "../../game/sessions";
import { findVariant, opensCells } from "../../state/variants";

interface State {
  session?: Session;
  /** The clock starts with the clues, so the player has to ask for them. */
  awaitsStart?: boolean;
  delay?: ApiError | null;
  error?: unknown;
}

/** The game at an address, which must not change while the component lives. */
export function useGame(address: Address) {
  const { route } = useLocation();
  const [state, setState] = useState<State>({});
  const [request, setRequest] = useState({ fresh: false });
  const { session } = state;

  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const show = (next: State) => signal.aborted || setState(next);
    const patience = { signal, onWait: (delay: ApiError | null) => show({ delay }) };
    const open = async () => {
      const resumed = request.fresh ? undefined : await resumeGame(address, patience);
      const asked = findVariant(address.variant ?? "");
      if (!resumed && !request.fresh && asked && !opensCells(asked)) {
        return show({ awaitsStart: true });
      }
      const game = resumed ?? (await createGame(address, patience));
      const variant = findVariant(game.variant);
      if (!variant || signal.aborted) return;
      show({ session: sessionFor(game, variant) });
      // So that a reload just after midnight finds this game, and not the next day's.
      if (game.daily && address.daily === "today") {
        history.replaceState(null, "", hrefOf({ ...address, daily: game.daily }));
      }
    };
    show({});
    open().catch((error) => show({ error }));
    return () => leaving.abort();
  }, [request]);

  useEffect(() => {
    const catchUp = () => session && !document.hidden && refresh(session);
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, [session]);

  /** A daily or a given board is left as it is, to come back to; any other game is given up. */
  const isOneOfAKind = Boolean(address.daily ?? address.puzzle ?? address.game);
  const start = () => setRequest({ fresh: true });

  return {
    ...state,
    error: state.error ?? session?.queue.failure.value,
    delay: state.delay ?? session?.queue.delay.value,
    isOneOfAKind,
    start,
    retry: () => setRequest({ fresh: false }),
    next() {
      if (state.awaitsStart) return start();
      if (!session) return;
      if (isOneOfAKind) return route(hrefOf(addressLike(session.game)));
      forgetGame(address);
      abandon(session);
      start();
    },
  };
}
