import type { Hint, Schemas } from "../../api/types";
import type { Highlights } from "../../board/api";
import { sideOf, tagsOf } from "../../board/highlights";
import { type Cell, sameCell } from "../../board/model";
import { t } from "../../lib/words";

export type Claim = "safe" | "mines";
export type Answer = Pick<Hint, Claim>;

export interface Refusal {
  verdict: string;
  /** Which clue the mark would break, and how. */
  reason?: string;
  lit: Highlights;
}

export const has = (cells: Cell[], cell: Cell) => cells.some((each) => sameCell(each, cell));

/** The clues that a wrong mark leads through, and those that it then breaks. */
export function objectionHighlights(objection: Schemas["Objection"]): Highlights {
  const { cell, followed, broken } = objection;
  const sides = followed.length ? { ...sideOf(followed), second: sideOf(broken) } : sideOf(broken);
  return { ...sides, tags: tagsOf(objection), faults: [cell], labelled: true };
}

/** Why a claim about a cell is refused, or nothing if the answer bears it out. */
export function refusalOf(
  lesson: Schemas["Lesson"],
  claim: Claim,
  cell: Cell,
): Refusal | undefined {
  if (has(lesson.answer[claim], cell)) return undefined;
  const faults = [cell];
  const objection = lesson.objections.find((each) => sameCell(each.cell, cell));
  if (!objection) {
    return { verdict: t("lessons-guess"), lit: { faults } };
  }
  return {
    verdict: claim === "safe" ? t("lessons-not-safe") : t("lessons-not-a-mine"),
    reason: objection.text,
    lit: objectionHighlights(objection),
  };
}

export const unfound = (answer: Answer, found: Cell[]): Answer => ({
  safe: answer.safe.filter((cell) => !has(found, cell)),
  mines: answer.mines.filter((cell) => !has(found, cell)),
});

export const isEmpty = ({ safe, mines }: Answer) => !safe.length && !mines.length;

/** "Find 2 safe cells and 1 mine". */
export function taskOf(left: Answer) {
  const [safe, mines] = [left.safe.length, left.mines.length];
  if (safe && mines) return t("lessons-find-both", { safe, mines });
  return safe ? t("lessons-find-safe", { safe }) : t("lessons-find-mines", { mines });
}
