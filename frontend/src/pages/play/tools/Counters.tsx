import { useEffect, useState } from "preact/hooks";
import { isOver } from "../../../game/rules/moves";
import type { Session } from "../../../game/session";
import { formatClock, formatSigned } from "../../../lib/format";
import { Icon } from "../../../ui/Icon";

function Clock({ session }: { session?: Session }) {
  const [, tick] = useState(0);
  const elapsedMs = session?.elapsedMs ?? 0;
  const isRunning = session && session.startedAt.value !== null && !isOver(session.game);
  useEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(() => tick((count) => count + 1), 1000 - (session.elapsedMs % 1000));
    return () => clearTimeout(timer);
  });
  return (
    <div class="counter" role="timer" aria-label="Time">
      <Icon name="clock" />
      {formatClock(elapsedMs)}
    </div>
  );
}

interface Props {
  session?: Session;
  /** To show until the game arrives. */
  mines?: number;
  /** A hint rests on the mine total. */
  isLit?: boolean;
  hasClock: boolean;
}

export function Counters({ session, mines, isLit, hasClock }: Props) {
  // A shaped board's count is not known until it is dealt.
  const inPlay = session ? session.minesLeft.value : mines || undefined;
  const left = session?.game.status === "won" ? 0 : inPlay;
  return (
    <div class="counters">
      <div class={`counter mines ${left && left < 0 ? "negative" : ""} ${isLit ? "lit" : ""}`}>
        <Icon name="flag" />
        <span class="visually-hidden">Mines left: </span>
        {left === undefined ? "–" : formatSigned(left)}
      </div>
      {hasClock && <Clock session={session} />}
      {session && !session.game.ranked && !isOver(session.game) && (
        <span class="unranked badge">{session.isPractice ? "Unranked practice" : "Unranked"}</span>
      )}
    </div>
  );
}
