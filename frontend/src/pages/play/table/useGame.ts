import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { ApiError } from "../../../api/errors";
import type { Game } from "../../../api/types";
import type { Cell } from "../../../board/model";
import { type Address, addressLike, hrefOf, startsWithClues } from "../../../game/address";
import { isOver } from "../../../game/rules/moves";
import { Seat } from "../../../game/seat";
import type { Dealer } from "../../../game/sync/dealer";
import { onTable } from "../../../game/sync/ongoing";
import { rememberVisit } from "../../../lib/history";
import { player, playerChanges } from "../../../state/player";

/** Long enough that leafing through the picker stocks nothing. */
const STOCK_UP_AFTER_MS = 2000;

/** A daily, a race or a given board is left as it is, to come back to. Any other game is given up. */
const isToComeBackTo = ({ daily, source }: Game) =>
  daily !== null || ["shared", "collection", "design", "own_layout", "race"].includes(source);

interface State {
  /** The clock starts with the clues, so the player has to ask for them. */
  awaitsStart?: boolean;
  delay?: ApiError | null;
  error?: unknown;
}

/** The game at an address, which must not change while the component lives. */
export function useGame(address: Address, firstDealer: Dealer) {
  const [dealer] = useState(firstDealer);
  const { route } = useLocation();
  const seat = useMemo(() => new Seat(), []);
  const [state, setState] = useState<State>({});
  const [request, setRequest] = useState({ fresh: false });
  const session = seat.session.value;

  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const show = (next: State) => signal.aborted || setState(next);
    const onWait = (delay: ApiError | null) => {
      // Nobody watches a board while a worker searches for it, so clicks on it are forgotten.
      if (!signal.aborted && delay?.problem.progress) seat.take();
      show({ delay });
    };
    const open = async () => {
      const resumed = request.fresh ? undefined : await dealer.resume({ signal, onWait });
      if (!resumed && !request.fresh && startsWithClues(address)) {
        return show({ awaitsStart: true });
      }
      const opened = resumed ?? (await dealer.deal({ signal, onWait }));
      if (signal.aborted) return;
      seat.take(opened);
      // So that a reload finds this game: not another try, nor after midnight the next day's.
      const { daily } = opened.game;
      if (daily && address.daily)
        history.replaceState(history.state, "", hrefOf({ ...address, daily, retry: undefined }));
    };
    show({});
    open().catch((error) => show({ error }));
    return () => leaving.abort();
  }, [request]);

  useEffect(() => {
    if (!session) return;
    const listening = new AbortController();
    const catchUp = () => {
      if (document.hidden) return;
      session.queue.catchUp();
      if (session.game.status !== "ready") dealer.prepareNext?.();
    };
    document.addEventListener("visibilitychange", catchUp, { signal: listening.signal });
    addEventListener("online", catchUp, { signal: listening.signal });
    onTable.value = session;
    const stocking = setTimeout(() => dealer.stockUp(), STOCK_UP_AFTER_MS);
    return () => {
      clearTimeout(stocking);
      listening.abort();
      session.queue.withdrawFirstClick();
      if (onTable.peek() === session) onTable.value = undefined;
    };
  }, [session]);

  // Again at the end, since over a long game another device may have taken the one that was ready.
  const status = session?.game.status;
  useLayoutEffect(() => {
    if (status && status !== "ready") dealer.prepareNext?.();
    if (session?.game.result) dealer.stockUp();
    if (status === "won" || status === "lost") rememberVisit({ shown: session?.game.id });
  }, [session, status]);

  const ask = (fresh: boolean) => {
    seat.take();
    setRequest({ fresh });
  };
  const giveUp = () => {
    if (session && !isOver(session.game)) dealer.giveUp(session);
  };
  const restart = () => {
    giveUp();
    ask(true);
  };
  /** The address names a board or a game, and not a kind to deal more of. */
  const isOneOfAKind = Boolean(address.daily ?? address.puzzle ?? address.game);
  const nextGivesUp = !(session && isToComeBackTo(session.game));
  /** How to play the same board from its start, if it is one that can be asked for. */
  const wayToTryAgain = (puzzle?: string | null) => {
    if (!session || !isOneOfAKind) return undefined;
    if (!address.game) return restart;
    const { variant, level, daily } = session.game;
    const href = daily
      ? hrefOf({ variant, level, daily, retry: true })
      : puzzle && hrefOf({ puzzle });
    if (!href) return undefined;
    return () => {
      giveUp();
      route(href);
    };
  };
  const error = state.error ?? session?.queue.failure.value;

  // Somebody has signed in since, in another tab.
  useEffect(() => {
    if (error && player.value) ask(false);
  }, [playerChanges.value]);

  return {
    seat,
    session,
    awaitsStart: state.awaitsStart,
    error,
    delay: session ? session.queue.delay.value : state.delay,
    isOneOfAKind,
    nextGivesUp,
    wayToTryAgain,
    retry: () => ask(false),
    /** Goes on from before the losing move, with the pencil marks kept and `found` flagged. */
    async carryOn(found: Cell[]) {
      if (!session) return;
      await dealer.carryOn(session);
      const next = await dealer.resume({});
      if (!next || seat.session.value !== session) return;
      next.notes.value = { ...next.notes.value, pencilled: seat.pencilled.value };
      seat.take(next);
      for (const mine of found) next.play("flag", mine);
    },
    next() {
      if (session && isOneOfAKind) {
        if (nextGivesUp) giveUp();
        route(hrefOf(addressLike(session.game)));
      } else if (session || state.awaitsStart) restart();
    },
  };
}
