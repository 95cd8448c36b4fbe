/** A first visit's few words, on the board that the visitor came to play. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Highlights } from "../../../board/api";
import { isOver } from "../../../game/rules/moves";
import { firstSteps, type Step } from "../../../game/rules/obvious";
import type { Session } from "../../../game/session";
import { gestureNames } from "../../../input/gestureNames";
import { deviceStore } from "../../../lib/storage";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";

// Whoever has a home board has played here before.
const isNewcomer = signal(deviceStore.read<boolean>("newcomer") ?? !deviceStore.read("home"));
isNewcomer.subscribe((value) => deviceStore.write("newcomer", value));

function finish() {
  isNewcomer.value = false;
}

interface Lesson {
  words: string;
  highlights?: Highlights;
  isLast?: boolean;
}

function wordsFor({ at, mines, action, cells }: Step) {
  const { open, flag } = gestureNames();
  const clue = at.clues ? "number" : at.rows ? "row" : "column";
  const count = cells.length;
  if (action === "flag") {
    return `${t("play-tutor-full", { clue, mines })} ${t("play-tutor-flag", { flag, count })}`;
  }
  const reason = t(mines ? "play-tutor-met" : "play-tutor-empty", { clue, mines });
  return `${reason} ${t("play-tutor-open", { open, count })}`;
}

function lessonFor(session: Session): Lesson {
  if (session.game.status === "ready") return { words: t("play-tutor-start") };
  const { board } = session.view.value;
  const steps = firstSteps({
    board,
    rowTotals: session.game.row_totals,
    colTotals: session.game.col_totals,
  });
  const isLearnt = {
    flag: board.some((row) => row.includes("F")),
    // The start was a reveal too.
    reveal: session.opened.value > 1,
  };
  const step = steps.find(({ action }) => !isLearnt[action]) ?? steps[0];
  if (step && !(isLearnt.flag && isLearnt.reveal)) {
    return { words: wordsFor(step), highlights: { ...step.at, area: step.cells } };
  }
  const row = board.findIndex((symbols) => symbols.includes("F"));
  return {
    words: t("play-tutor-totals"),
    highlights: { rows: [Math.max(0, row)] },
    isLast: true,
  };
}

/** Only the smallest board with line totals teaches. */
export function useTutor(session: Session | undefined): Lesson | undefined {
  const teaches =
    isNewcomer.value && session?.variant.line_totals && session.game.level === "beginner";
  const isWon = session?.game.status === "won";
  useEffect(() => {
    if (isWon) finish();
  }, [isWon]);
  return teaches && !isOver(session.game) ? lessonFor(session) : undefined;
}

export function TutorPanel({ words, isLast }: Lesson) {
  return (
    <div class="panel tutor">
      <p>{words}</p>
      <Button kind={isLast ? "primary" : "quiet"} onClick={finish}>
        {isLast ? t("play-tutor-done") : t("play-tutor-skip")}
      </Button>
    </div>
  );
}
