import { useLayoutEffect, useRef } from "preact/hooks";
import { obviousCells } from "../../../game/rules/obvious";
import type { Session } from "../../../game/session";
import { t } from "../../../lib/words";
import { opensCells } from "../../../state/variants";
import { toast, withdraw } from "../../../ui/Toast";
import { positionOf } from "../table/position";

/** Between two rounds, so that the eye can follow. */
const PAUSE_MS = 120;

async function finishObvious(session: Session) {
  for (let round = 0; (await session.queue.settledSoon()) && session.isLive; round++) {
    const { start, mines } = session.game;
    const cells =
      start && session.awaitsStartCell
        ? { safe: [start], mines: [] }
        : obviousCells(positionOf(session, true), mines);
    if (!cells) return toast(t("play-wrong-mark"));
    if (!cells.safe.length && !cells.mines.length) {
      return round || toast(t("play-nothing-obvious"));
    }
    for (const cell of cells.safe)
      session.play(opensCells(session.variant) ? "reveal" : "safe", cell);
    for (const cell of cells.mines) session.play("flag", cell);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}

/** Takes every step that needs only one clue, until thought is needed. */
export function useObvious(session: Session | undefined, isHinting: boolean) {
  // What it said of one position must not be read beside the next, or beside a hint.
  useLayoutEffect(
    () => () => withdraw(t("play-wrong-mark"), t("play-nothing-obvious")),
    [session?.view.value.board.join(), isHinting],
  );
  const atWork = useRef<Session | undefined>(undefined);
  return async () => {
    if (!session || atWork.current === session) return;
    atWork.current = session;
    await finishObvious(session);
    atWork.current = undefined;
  };
}
