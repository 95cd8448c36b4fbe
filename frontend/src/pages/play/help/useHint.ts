import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, unwrap } from "../../../api/client";
import { ApiError, hasCode, messageOf } from "../../../api/errors";
import type { Game, Hint } from "../../../api/types";
import type { Highlights } from "../../../board/api";
import { reasonHighlights, stepHighlights } from "../../../board/highlights";
import { type Cell, isShut, type Position, symbolAt } from "../../../board/model";
import { isOver } from "../../../game/rules/moves";
import type { Session } from "../../../game/session";
import { closeOf, formatHour } from "../../../lib/days";
import { t } from "../../../lib/words";
import { attend, toast } from "../../../ui/Toast";

const ANSWER_WITHIN_MS = 10_000;

export const whenHintsReturn = (daily: string) =>
  t("play-hints-return", { hour: formatHour(closeOf(daily)) });

function whyNoHint(error: unknown, { daily }: Game) {
  if (daily && hasCode(error, "daily_open")) return whenHintsReturn(daily);
  return error instanceof ApiError && !error.status ? t("play-hints-offline") : messageOf(error);
}

/** The first press shows where to look, and each later one a step of the answer. */
export const LOOK = -1;

export interface Explanation {
  hint: Hint;
  step: number;
  highlights: Highlights;
  position: Position;
  goTo: (step: number) => void;
}

interface Taken {
  hint: Hint;
  step: number;
  session: Session;
  turned: boolean;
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

const answerOf = ({ safe, mines, guess }: Hint) => JSON.stringify([safe, mines, guess]);

/** Never kept for later: a hint unranks the game, which must not come as a surprise. */
async function ask({ queue, game }: Session, turned: boolean) {
  if (!(await queue.settledSoon())) throw new ApiError(0);
  const params = { path: { id: game.id }, query: turned ? { turned } : {} };
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  try {
    return await unwrap(api.POST("/api/v1/games/{id}/hint/", { params, signal }));
  } finally {
    // The server may have unranked the game even if its answer was lost.
    if (game.ranked) queue.catchUp();
  }
}

/** `turned` says that the board's rows are drawn as columns, which the coach's words must follow. */
export function useHint(session: Session | undefined, turned: boolean) {
  const [taken, setTaken] = useState<Taken>();
  const [busy, setBusy] = useState(false);
  const close = () => setTaken(undefined);

  let shown: Explanation | undefined;
  if (taken && taken.session === session && !isOver(session.game)) {
    const { hint } = taken;
    const position = { board: session.view.value.board, shape: session.shape };
    const answer = outstanding(hint, position.board);
    const hasNoAnswer = hint.technique === "none_found";
    const step = hasNoAnswer ? 0 : taken.step;
    const highlights = {
      ...(step === LOOK ? reasonHighlights(hint.reasons) : stepHighlights(hint, step)),
      ...(step === hint.steps.length - 1 && answer),
    };
    const goTo = (step: number) => setTaken({ ...taken, step });
    if (hasNoAnswer || !isEmpty(answer)) shown = { hint, step, highlights, position, goTo };
  }
  const hasMore = shown && shown.step < shown.hint.steps.length - 1;

  // A hint that has been followed is done with, even if the move is then taken back.
  useLayoutEffect(() => {
    if (!shown) close();
  }, [!shown]);

  async function take(session: Session) {
    setBusy(true);
    try {
      const hint = await attend(ask(session, turned));
      const isSame = shown && answerOf(shown.hint) === answerOf(hint);
      const step = isSame && shown ? Math.min(shown.step, hint.steps.length - 1) : LOOK;
      setTaken({ hint, step, session, turned });
    } catch (error) {
      toast(whyNoHint(error, session.game));
    }
    setBusy(false);
  }

  // The phone was turned, and the words no longer fit the board.
  const isStale = shown && taken?.turned !== turned;
  useEffect(() => {
    if (!isStale || !session) return;
    close();
    take(session);
  }, [isStale]);

  function press() {
    if (!session || busy || isOver(session.game)) return;
    if (hasMore) shown?.goTo(shown.step + 1);
    else take(session);
  }

  const label = hasMore
    ? shown?.step === LOOK
      ? t("play-hint-answer")
      : t("play-hint-next")
    : t("play-hint");
  return { shown, label, press, close };
}
