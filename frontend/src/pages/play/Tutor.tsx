/** A first visit's few words, on the board that the visitor came to play. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Highlights } from "../../board/api";
import { firstSteps } from "../../game/firstSteps";
import { isOver } from "../../game/moves";
import type { Session } from "../../game/session";
import { plural } from "../../lib/format";
import { deviceStore } from "../../lib/storage";
import { Button } from "../../ui/Button";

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

function lessonFor(session: Session): Lesson {
  if (session.game.status === "ready") return { words: "Start on the green cross. It is safe." };
  const { board } = session.view.value;
  const { flag, reveal } = firstSteps(board);
  const byTouch = matchMedia("(pointer: coarse)").matches;
  const knowsBoth = session.opened.value > 1 && board.some((row) => row.includes("F"));
  const step = knowsBoth ? undefined : (reveal ?? flag);
  if (step) {
    const count = Number(session.symbolAt(step.clue));
    const cell = step.cells.length > 1 ? "a lit cell" : "the lit cell";
    const words = reveal
      ? `This ${count} has ${plural(count, "flag")} beside it, so the rest is safe. ${byTouch ? "Tap" : "Click"} ${cell} to open it.`
      : `This ${count} touches ${plural(count, "mine")}, and only ${plural(count, "hidden cell")}. ${byTouch ? "Hold" : "Right-click"} ${cell} to flag it.`;
    return { words, highlights: { clues: [step.clue], area: step.cells } };
  }
  const row = board.findIndex((symbols) => symbols.includes("."));
  return {
    words: "Beside each line: its mines in grey, and in green how many are still to be flagged.",
    highlights: { rows: [row] },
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

export function TutorPanel({ words, isLast, isCrowded }: Lesson & { isCrowded: boolean }) {
  return (
    <div class={isCrowded ? "panel tutor" : "panel tutor floating"}>
      <p>{words}</p>
      <Button kind={isLast ? "primary" : "quiet"} onClick={finish}>
        {isLast ? "Got it" : "Skip"}
      </Button>
    </div>
  );
}
