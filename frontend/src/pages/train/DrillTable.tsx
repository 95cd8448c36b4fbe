import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Cell, symbolAt, withSymbol } from "../../board/model";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/Segmented";
import { slidesOfResult } from "./explanation";
import { Pad, type Press } from "./Pad";
import type { Answer, Drill, Result } from "./requests";
import { Slides } from "./Slides";

type Claim = Answer["action"];

/** The second half of a double tap must not answer a drill that has only just come. */
const SETTLING_MS = 250;
/** Nor give it up, by the button that has taken the place of "Next". Nobody does so this soon. */
const GIVING_UP_MS = 700;

interface Props {
  drill: Drill;
  /** The answer that is on its way. */
  sent?: Answer | null;
  result?: Result;
  onAnswer?: (answer: Answer) => void;
  onGiveUp?: () => void;
  /** A line about where the drill stands. */
  note?: ComponentChildren;
  /** The buttons under its result. */
  children?: ComponentChildren;
}

function Verdict({ result: { correct, answer, hint, counterexample } }: { result: Result }) {
  const wrong = counterexample ? t("train-guessed") : t("train-wrong");
  return (
    <h2 class={correct ? "is-right" : "is-wrong"}>
      {answer && <Icon name={correct ? "check" : "close"} />}
      {correct ? t("train-right") : answer ? wrong : t("train-the-answer")}
      {hint.reasons.length > 0 && <a href={`/learn/techniques/${hint.technique}`}>{hint.title}</a>}
    </h2>
  );
}

/** A drill's board, with its task or, once it is answered, the reason. */
export function DrillTable({ drill, sent, result, onAnswer, onGiveUp, note, children }: Props) {
  const [tool, setTool] = useState<Claim>("reveal");
  const [at, setAt] = useState(0);
  const shownAt = useRef(0);
  useLayoutEffect(() => {
    shownAt.current = performance.now();
    setTool("reveal");
    setAt(0);
  }, [drill.id]);

  const answer = (cell: Cell, press: Press) => {
    const isEarly = performance.now() - shownAt.current < SETTLING_MS;
    if (isEarly || !".?".includes(symbolAt(drill.board, cell))) return;
    const other = tool === "flag" ? "reveal" : "flag";
    const claims: Record<Press, Claim> = { tap: tool, open: tool, hold: other, mark: "flag" };
    onAnswer?.({ action: claims[press], row: cell.row, col: cell.col });
  };

  const giveUp = () => performance.now() - shownAt.current >= GIVING_UP_MS && onGiveUp?.();

  const slides = result ? slidesOfResult(drill, result) : [];
  // The steps speak of the position as it was asked.
  const marked = result ? result.correct && at === 0 && result.answer : sent;
  const position = {
    board: marked
      ? withSymbol(drill.board, marked, marked.action === "flag" ? "F" : "S")
      : drill.board,
    shape: drill.shape,
    rowTotals: drill.row_totals,
    colTotals: drill.col_totals,
    showZeros: drill.variant === "tentaizu",
  };
  const tools: { value: Claim; label: string }[] = [
    { value: "reveal", label: t("train-drill-safe") },
    { value: "flag", label: t("train-drill-mine") },
  ];
  const isOpen = !result && sent === undefined;
  const invitation = t(result?.correct ? "train-ask-why" : "train-show-step");
  const outcome = result && (result.correct ? "right" : "wrong");

  return (
    <div class="train-table" data-drill={drill.id} data-outcome={outcome}>
      <Pad
        label={t("train-drill")}
        {...position}
        part={drill.window}
        highlights={slides[at]?.lit}
        onPress={isOpen ? answer : undefined}
      />
      <div class="card train-panel">
        {result ? (
          <Slides
            {...{ slides, at, position }}
            onGo={setAt}
            invitation={result.answer ? invitation : undefined}
            heading={
              <>
                <Verdict result={result} />
                {at === 0 && note}
              </>
            }
          >
            {children}
          </Slides>
        ) : (
          <>
            <div class="train-words">
              <h2>
                {t("train-drill-task")}
                <span class="badge numeric">
                  {t("train-drill-mines-left", { count: drill.mines_left })}
                </span>
              </h2>
              {note || (
                <p class="muted">
                  {t("train-drill-how")}{" "}
                  <span class="wide-only">{t("train-drill-right-click")}</span>{" "}
                  {(drill.shape || drill.row_totals) && (
                    <a href={drill.shape ? "/learn/tessera" : "/learn/variants"}>
                      {t("train-drill-totals")}
                    </a>
                  )}
                </p>
              )}
            </div>
            <div class="train-actions">
              <Segmented
                label={t("train-drill-claim")}
                options={tools}
                value={tool}
                onChange={setTool}
              />
              {onGiveUp && (
                <Button kind="quiet" onClick={giveUp}>
                  {t("train-drill-give-up")}
                </Button>
              )}
            </div>
          </>
        )}
      </div>
    </div>
  );
}
