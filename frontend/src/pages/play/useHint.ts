import { useLayoutEffect, useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { messageOf } from "../../api/errors";
import type { Hint } from "../../api/types";
import type { Highlights } from "../../board/BoardView";
import { reasonHighlights } from "../../board/explain";
import { type Cell, isShut, symbolAt } from "../../board/geometry";
import { isOver } from "../../game/moves";
import type { Session } from "../../game/session";
import { gamePath, refresh } from "../../game/sessions";
import { toast } from "../../ui/Toast";

export interface ShownHint {
  hint: Hint;
  /** The first press shows where to look, the second the answer. */
  answered: boolean;
  highlights: Highlights;
}

/** The part of a hint's answer that the player has not yet acted on. */
function outstanding(hint: Hint, board: readonly string[]) {
  const where = (cells: Cell[], test: (symbol: string) => boolean) =>
    cells.filter((cell) => test(symbolAt(board, cell)));
  return {
    safe: where(hint.safe, (symbol) => isShut(symbol) && symbol !== "S"),
    mines: where(hint.mines, (symbol) => symbol !== "F"),
    faults: [
      ...where(hint.wrong_flags, (symbol) => symbol === "F"),
      ...where(hint.wrong_safe_marks, (symbol) => symbol === "S"),
      ...where(hint.guess ? [hint.guess] : [], isShut),
    ],
  };
}

const isEmpty = (answer: Record<string, Cell[]>) => !Object.values(answer).flat().length;

export function useHint(session: Session | undefined) {
  const [taken, setTaken] = useState<{ hint: Hint; answered: boolean; session: Session }>();
  const [busy, setBusy] = useState(false);
  const close = () => setTaken(undefined);

  let shown: ShownHint | undefined;
  if (taken && taken.session === session && !isOver(session.game)) {
    const { hint, answered } = taken;
    const answer = outstanding(hint, session.view.value.board);
    const hasNoAnswer = hint.technique === "none_found";
    const highlights = { ...reasonHighlights(hint.reasons), ...(answered && answer) };
    if (hasNoAnswer || !isEmpty(answer))
      shown = { hint, answered: answered || hasNoAnswer, highlights };
  }

  // A hint that has been followed is done with, even if the move is then taken back.
  useLayoutEffect(() => {
    if (!shown) close();
  }, [!shown]);

  async function press() {
    if (!session || busy || isOver(session.game)) return;
    if (shown && !shown.answered) return setTaken({ hint: shown.hint, answered: true, session });
    setBusy(true);
    try {
      await session.queue.settled();
      const hint = await unwrap(api.POST("/api/v1/games/{id}/hint/", gamePath(session.game.id)));
      setTaken({ hint, answered: shown?.hint.text === hint.text, session });
      if (session.game.ranked) await refresh(session);
    } catch (error) {
      toast(messageOf(error));
    }
    setBusy(false);
  }

  return { shown, press, close };
}
