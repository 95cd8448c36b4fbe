import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { BoardApi } from "../../../board/api";
import { litTargets } from "../../../board/highlights";
import { Lights } from "../../../coach/Lights";
import { t } from "../../../lib/words";
import { IconButton } from "../../../ui/Button";
import { type Explanation, LOOK } from "./useHint";

interface Props extends Explanation {
  board: BoardApi;
  children?: ComponentChildren;
}

/** One link of an argument, and the way to the others. */
export default function Steps({ hint, step, highlights, position, goTo, board, children }: Props) {
  useEffect(() => board.bringIntoView(...litTargets(highlights)), [hint, step, board]);
  const last = hint.steps.length - 1;
  return (
    <>
      <p>
        {children} {step === 0 && <strong>{t("play-step-title", { title: hint.title })} </strong>}
        {step === LOOK ? hint.look : hint.steps[step]?.text}{" "}
        <Lights lit={highlights} position={position} turned={board.upright} />
        {step === last && hint.reasons.length > 0 && (
          <a href={`/learn/techniques/${hint.technique}`}>{t("play-learn")}</a>
        )}
      </p>
      {step !== LOOK && last > 0 && (
        <div class="links">
          <IconButton
            icon="left"
            label={t("play-step-previous")}
            aria-disabled={step === 0}
            onClick={() => goTo(Math.max(0, step - 1))}
          />
          {t("play-step-count", { step: step + 1, count: last + 1 })}
          <IconButton
            icon="right"
            label={t("play-step-next")}
            aria-disabled={step === last}
            onClick={() => goTo(Math.min(last, step + 1))}
          />
        </div>
      )}
    </>
  );
}
