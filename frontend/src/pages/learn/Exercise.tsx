import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { Board } from "../../board/Board";
import { reasonHighlights } from "../../board/explain";
import { type Cell, countFlags, symbolAt, withSymbol } from "../../board/geometry";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/Segmented";
import { type Claim, objectionTo, tally, unfound } from "./attempt";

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
  const [refused, setRefused] = useState<{ cell: Cell; objection: string }>();
  const [help, setHelp] = useState<"look" | "answer">();
  const left = unfound(answer, found);
  const isSolved = !tally(left);
  const board = found.reduce(
    (rows, cell) => withSymbol(rows, cell, objectionTo(answer, "mines", cell) ? "S" : "F"),
    lesson.board,
  );

  const mark = (cell: Cell, secondary: boolean) => {
    if (symbolAt(board, cell) !== ".") return;
    const objection = objectionTo(answer, secondary ? "mines" : tool, cell);
    setRefused(objection ? { cell, objection } : undefined);
    if (objection) return;
    setFound([...found, cell]);
    if (!tally(unfound(left, [cell]))) onSolved();
  };
  const helpMore = () => {
    setRefused(undefined);
    setHelp(help ? "answer" : "look");
  };
  const restart = () => {
    setFound([]);
    setHelp(undefined);
  };

  const reasons = reasonHighlights(answer.reasons);
  const highlights = isSolved
    ? { ...reasons, area: [] }
    : { ...(help && reasons), ...(help === "answer" && left), faults: refused && [refused.cell] };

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
        board={board}
        rowTotals={lesson.row_totals}
        colTotals={lesson.col_totals}
        highlights={highlights}
        largestCell={44}
        onCell={isSolved ? undefined : mark}
      />
      <div class="stack learn-coach">
        {!isSolved && (
          <Segmented label="A click or tap will" options={CLAIMS} value={tool} onChange={setTool} />
        )}
        <div class="stack" role="status">
          {refused && <p class="field-error">{refused.objection}</p>}
          {(isSolved || help) && <p>{isSolved || help === "answer" ? answer.text : answer.look}</p>}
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
