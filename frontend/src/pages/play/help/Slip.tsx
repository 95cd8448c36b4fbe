/** In a puzzle, a mine that is opened spoils no other, and the step that was missed is shown. */

import { useState } from "preact/hooks";
import type { BoardApi } from "../../../board/api";
import { stepHighlights } from "../../../board/highlights";
import { symbolAt } from "../../../board/model";
import { useReview } from "../../../coach/useReview";
import { isOpenDaily } from "../../../game/result";
import type { Session } from "../../../game/session";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Steps } from "./HintPanel";
import type { Explanation } from "./useHint";

interface Slip {
  /** Undefined until the coach has answered, and in practice, which has no coach. */
  missed?: Explanation;
  showMines: () => void;
}

/** `session` is given only where the rules of puzzle mode hold. */
export function useSlip(session: Session | undefined, turned: boolean | undefined) {
  const [seen, setSeen] = useState({ id: "", step: 0, showsMines: false });
  const game = session?.game;
  // An open daily just ends, and shows no step.
  const id = game?.status === "lost" && game.result?.layout && !isOpenDaily(game) ? game.id : "";
  const review = useReview(id, id && !session?.isPractice ? turned : undefined);
  const { step, showsMines } = seen.id === id ? seen : { step: 0, showsMines: false };
  if (!session || !id || showsMines) return undefined;

  const slip: Slip = { showMines: () => setSeen({ id, step, showsMines: true }) };
  const loss = review.data?.loss;
  if (loss) {
    const wrongFlags = loss.safe.filter((cell) => symbolAt(loss.board, cell) === "F");
    slip.missed = {
      hint: loss.hint,
      step,
      highlights: { ...stepHighlights(loss.hint, step), faults: wrongFlags },
      position: { board: loss.board, shape: session.shape },
      goTo: (step) => setSeen({ id, step, showsMines }),
    };
  }
  return slip;
}

interface Props extends Slip {
  board?: BoardApi;
  onCarryOn: (byKeyboard: boolean) => void;
}

export function SlipPanel({ missed, board, showMines, onCarryOn }: Props) {
  const verdict = <strong class="verdict">{t("play-slip")}</strong>;
  return (
    <div class="panel result slip">
      <div class="result-actions">
        <Button kind="primary" onClick={(event) => onCarryOn(event.detail === 0)}>
          {t("result-carry-on")}
        </Button>
        <Button onClick={showMines}>{t("play-show-mines")}</Button>
      </div>
      {missed && board ? (
        <Steps {...missed} board={board}>
          {verdict} {missed.step === 0 && missed.hint.reasons.length > 0 && t("play-slip-step")}
        </Steps>
      ) : (
        <p>
          {verdict} {t("play-slip-mine")}
        </p>
      )}
    </div>
  );
}
