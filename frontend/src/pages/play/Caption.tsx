import type { ApiError } from "../../api/errors";
import type { Game, Variant } from "../../api/types";
import type { Session } from "../../game/session";
import { formatDay } from "../../lib/format";
import { UNRANKED } from "../../lib/unranked";

interface Props {
  session?: Session;
  variant: Variant;
  /** On a phone it would lie over the board. */
  isCrowded: boolean;
}

/** What to know before the first move. */
export function Caption({ session, variant, isCrowded }: Props) {
  const game = session?.game;
  const isNew = !game || game.seq === 0;
  const notes = [
    game?.daily && `The daily for ${formatDay(game.daily)}.`,
    game?.unranked_reason && UNRANKED[game.unranked_reason],
  ];
  return (
    <p class={isNew && !isCrowded ? "caption" : "caption wide-only"}>
      {isNew && game?.start && <strong>Start on the green cross. </strong>}
      {notes.filter(Boolean).join(" ") || (isNew && variant.summary)}{" "}
      {isNew && <a href="/learn/variants">How to play</a>}
    </p>
  );
}

const DELAYS: Record<string, string> = {
  pool_empty: "Proving a fresh board…",
  throttled: "The server asks for a short pause…",
};

/** A quiet word on why the game is waiting. */
export function DelayNotice({ cause, game }: { cause?: ApiError | null; game?: Game }) {
  const offline = game ? "Reconnecting… Your moves are kept." : "Reconnecting…";
  return (
    <div role="status" class="notice">
      {cause && <span class="badge warning">{DELAYS[cause.code] ?? offline}</span>}
    </div>
  );
}
