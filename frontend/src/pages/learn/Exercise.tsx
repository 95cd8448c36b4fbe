import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { Board } from "../../board/Board";
import { reasonHighlights, tagsOf } from "../../board/highlights";
import { type Cell, countFlags, symbolAt, withSymbol } from "../../board/model";
import { Lights } from "../../coach/Lights";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/Segmented";
import { type Claim, has, isEmpty, type Refusal, refusalOf, taskOf, unfound } from "./attempt";

const CLAIMS = ["safe", "mines"] as const;

interface Props {
  lesson: Schemas["Lesson"];
  onSolved: () => void;
  /** Where to go once it is solved. */
  children: ComponentChildren;
}

export function Exercise({ lesson, onSolved, children }: Props) {
  const { answer } = lesson;
  const [tool, setTool] = useState<Claim>(answer.safe.length ? "safe" : "mines");
  const [found, setFound] = useState<Cell[]>([]);
  const [refused, setRefused] = useState<Refusal>();
  const [help, setHelp] = useState<"look" | "answer">();
  const left = unfound(answer, found);
  const isSolved = isEmpty(left);
  const board = found.reduce(
    (rows, cell) => withSymbol(rows, cell, has(answer.mines, cell) ? "F" : "S"),
    lesson.board,
  );

  const mark = (cell: Cell, secondary: boolean) => {
    if (symbolAt(board, cell) !== ".") return;
    const refusal = refusalOf(lesson, secondary ? "mines" : tool, cell);
    setRefused(refusal);
    if (refusal) return;
    setFound([...found, cell]);
    if (isEmpty(unfound(left, [cell]))) onSolved();
  };
  const helpMore = () => {
    setRefused(undefined);
    setHelp(help ? "answer" : "look");
  };
  const restart = () => {
    setFound([]);
    setRefused(undefined);
    setHelp(undefined);
  };

  const isAnswered = isSolved || help === "answer";
  const clues = help || isSolved ? reasonHighlights(answer.reasons) : {};
  const helping = { ...clues, ...(isAnswered && { ...left, tags: tagsOf(answer) }) };
  const lit = { ...(refused?.lit ?? helping), labelled: true };
  const position = { board, shape: lesson.shape };

  // The words come under the board, which on a phone may be the last thing on the screen.
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (refused || help || isSolved) status.current?.scrollIntoView({ block: "nearest" });
  }, [refused, help, isSolved]);

  return (
    <div class="card learn-exercise" data-solved={isSolved || undefined}>
      <div class="learn-task">
        <h3 aria-live="polite">
          {isSolved && <Icon name="check" />} {isSolved ? t("lessons-solved") : taskOf(left)}
        </h3>
        <span class="badge numeric">
          {t("lessons-mines-left", { count: lesson.mines - countFlags(board.join("")) })}
        </span>
      </div>
      <Board
        label={t("lessons-exercise", { title: lesson.title })}
        {...position}
        rowTotals={lesson.row_totals}
        colTotals={lesson.col_totals}
        highlights={lit}
        largestCell={44}
        onCell={isSolved ? undefined : mark}
      />
      <div class="stack learn-coach">
        {!isSolved && (
          <Segmented
            label={t("lessons-claim")}
            options={CLAIMS.map((value) => ({ value, label: t(`lessons-claim-${value}`) }))}
            value={tool}
            onChange={setTool}
          />
        )}
        <div ref={status} class="stack" role="status">
          {refused ? (
            <p>
              <strong class="field-error">{refused.verdict}</strong> {refused.reason}{" "}
              <Lights
                {...{ lit, position }}
                turned={false}
                sides={[t("lessons-followed"), t("lessons-broken")]}
              />
            </p>
          ) : (
            (isSolved || help) && (
              <p>
                {isAnswered ? answer.text : answer.look}{" "}
                <Lights {...{ lit, position }} turned={false} />
              </p>
            )
          )}
        </div>
        {!(isSolved || help || refused) && (
          <p class="muted">
            {t("lessons-only-proved")} <span class="wide-only">{t("lessons-right-click")}</span>
          </p>
        )}
        <div class="cluster">
          {isSolved && children}
          {isSolved || help === "answer" ? (
            <Button icon="restart" onClick={restart}>
              {t("lessons-restart")}
            </Button>
          ) : (
            <Button icon="hint" onClick={helpMore}>
              {help ? t("lessons-answer") : t("lessons-look")}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
