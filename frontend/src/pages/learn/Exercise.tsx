import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { Board } from "../../board/Board";
import { reasonHighlights, tagsOf } from "../../board/highlights";
import { type Cell, countFlags, symbolAt, withSymbol } from "../../board/model";
import { Lights } from "../../coach/Lights";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/Segmented";
import { type Claim, has, type Refusal, refusalOf, tally, unfound } from "./attempt";

const CLAIMS = [
  { value: "safe", label: "Mark safe" },
  { value: "mines", label: "Flag a mine" },
] as const;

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
  const isSolved = !tally(left);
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
    if (!tally(unfound(left, [cell]))) onSolved();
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
          {isSolved && <Icon name="check" />} {isSolved ? "Solved" : `Find ${tally(left)}`}
        </h3>
        <span class="badge numeric">Mines left: {lesson.mines - countFlags(board.join(""))}</span>
      </div>
      <Board
        label={`Exercise: ${lesson.title}`}
        {...position}
        rowTotals={lesson.row_totals}
        colTotals={lesson.col_totals}
        highlights={lit}
        largestCell={44}
        onCell={isSolved ? undefined : mark}
      />
      <div class="stack learn-coach">
        {!isSolved && (
          <Segmented label="A click or tap will" options={CLAIMS} value={tool} onChange={setTool} />
        )}
        <div ref={status} class="stack" role="status">
          {refused ? (
            <p>
              <strong class="field-error">{refused.verdict}</strong> {refused.reason}{" "}
              <Lights {...{ lit, position }} turned={false} sides={["Followed", "Broken"]} />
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
            Mark only the cells that you can prove.{" "}
            <span class="wide-only">A right click or F always flags.</span>
          </p>
        )}
        <div class="cluster">
          {isSolved && children}
          {isSolved || help === "answer" ? (
            <Button icon="restart" onClick={restart}>
              Start again
            </Button>
          ) : (
            <Button icon="hint" onClick={helpMore}>
              {help ? "Show the answer" : "Where do I look?"}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
