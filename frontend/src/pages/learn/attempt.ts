import type { Hint } from "../../api/types";
import { type Cell, sameCell } from "../../board/geometry";
import { plural } from "../../lib/format";

export type Claim = "safe" | "mines";
export type Answer = Pick<Hint, Claim>;

const has = (cells: Cell[], cell: Cell) => cells.some((each) => sameCell(each, cell));

/** Why a claim about a cell is refused, or nothing if the answer bears it out. */
export function objectionTo(answer: Answer, claim: Claim, cell: Cell): string | undefined {
  if (has(answer[claim], cell)) return undefined;
  if (has(answer.safe, cell)) return "That cell can be proved, but it is not a mine.";
  if (has(answer.mines, cell)) return "That cell can be proved, but it is not safe.";
  return "Nothing proves that cell yet, so that would be a guess.";
}

export const unfound = (answer: Answer, found: Cell[]): Answer => ({
  safe: answer.safe.filter((cell) => !has(found, cell)),
  mines: answer.mines.filter((cell) => !has(found, cell)),
});

/** "2 safe cells and 1 mine", or nothing. */
export const tally = ({ safe, mines }: Answer) =>
  [safe.length && plural(safe.length, "safe cell"), mines.length && plural(mines.length, "mine")]
    .filter(Boolean)
    .join(" and ");
