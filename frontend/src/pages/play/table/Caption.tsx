import type { Variant } from "../../../api/types";
import { whyUnranked } from "../../../game/result";
import type { Session } from "../../../game/session";
import { formatDay } from "../../../lib/format";

interface Props {
  session?: Session;
  variant: Variant;
  /** On a phone it would lie over the board. */
  isCrowded: boolean;
}

/** What to know before the first move. */
export function Caption({ session, variant, isCrowded }: Props) {
  const game = session?.game;
  if (session?.place) return null;
  const isNew = !game || game.seq === 0;
  const notes = [
    game?.daily && `The daily for ${formatDay(game.daily)}.`,
    session?.isPractice && "Practice is played on this device, and is not ranked.",
    game?.unranked_reason && whyUnranked(game.unranked_reason),
  ];
  return (
    <p class={isNew && !isCrowded ? "caption" : "caption wide-only"}>
      {isNew && game?.start && game.status === "ready" && (
        <strong>Start on the green cross. </strong>
      )}
      {notes.filter(Boolean).join(" ") || (isNew && variant.summary)}{" "}
      {isNew && <a href="/learn/variants">How to play</a>}
    </p>
  );
}
