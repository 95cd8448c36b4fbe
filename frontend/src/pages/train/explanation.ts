/** An explanation, as pictures that each have a sentence. */
import type { Hint } from "../../api/types";
import type { Highlights } from "../../board/api";
import { reasonHighlights, stepHighlights } from "../../board/highlights";
import { type Cell, findCells, sameCell, symbolAt } from "../../board/model";
import { t } from "../../lib/words";
import { objectionHighlights } from "../learn/attempt";
import type { Drill, Result } from "./requests";

export interface Slide {
  text: string;
  lit: Highlights;
  /** What to call its two sides, unless they are those of a subtraction. */
  sides?: [string, string];
}

export const slidesOfHint = (hint: Hint): Slide[] =>
  hint.steps.map(({ text }, index) => ({ text, lit: stepHighlights(hint, index) }));

function refutation({ board }: Drill, result: Result): Slide[] {
  const { answer, objection, counterexample } = result;
  if (!answer) return [];
  const isFlag = answer.action === "flag";
  if (objection) {
    const lit = objectionHighlights(objection);
    return [
      { text: objection.text, lit, sides: [t("train-side-followed"), t("train-side-broken")] },
    ];
  }
  if (!counterexample) {
    const text = isFlag ? t("train-is-safe") : t("train-is-mine");
    return [{ text, lit: { faults: [answer] } }];
  }
  const mines = findCells(counterexample, "*").filter((cell) => symbolAt(board, cell) !== "F");
  const text = isFlag ? t("train-may-be-safe") : t("train-may-be-mine");
  const supposed = { mines, safe: isFlag ? [answer] : [], broken: false };
  return [{ text, lit: { supposed, faults: [answer] } }];
}

function confirmation({ hint: { reasons, safe, mines }, answer }: Result): Slide {
  const others = (cells: Cell[]) => cells.filter((cell) => !sameCell(cell, answer));
  const text = [...safe, ...mines].some((cell) => sameCell(cell, answer))
    ? t("train-proved")
    : t("train-proved-later");
  return { text, lit: { ...reasonHighlights(reasons), safe: others(safe), mines: others(mines) } };
}

/** What became of the answer, and then the step, link by link. */
export const slidesOfResult = (drill: Drill, result: Result): Slide[] => [
  ...(result.correct ? [confirmation(result)] : refutation(drill, result)),
  ...slidesOfHint(result.hint),
];
