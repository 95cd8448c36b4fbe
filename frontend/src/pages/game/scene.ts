import type { Schemas } from "../../api/types";
import type { Highlights } from "../../board/BoardView";
import { reasonHighlights } from "../../board/explain";
import type { Position } from "../../board/faces";
import { type Cell, sameCell, symbolAt } from "../../board/geometry";
import type { Reel } from "./reel";

/** Whether a clue counts a cell, but has already taken it off as a known mine. */
function takesAsKnown({ kind, cell, line, cells }: Schemas["Reason"], mine: Cell) {
  const counts = {
    number: cell && Math.max(Math.abs(cell.row - mine.row), Math.abs(cell.col - mine.col)) === 1,
    row: line === mine.row,
    column: line === mine.col,
    total: true,
  };
  return counts[kind] && !cells.some((each) => sameCell(each, mine));
}

/** The step that was missed and the mines that it builds on, or else all that was provable. */
export function lossHighlights(loss: Schemas["Loss"], showsAll: boolean): Highlights {
  const { board, cell, hint } = loss;
  const isFlagged = (each: Cell) => symbolAt(board, each) === "F";
  const known = loss.mines.filter((mine) => hint.reasons.some((each) => takesAsKnown(each, mine)));
  const { safe, mines } = showsAll ? loss : { safe: hint.safe, mines: [...hint.mines, ...known] };
  return {
    ...reasonHighlights(hint.reasons),
    safe: safe.filter((each) => !isFlagged(each)),
    mines: mines.filter((each) => !isFlagged(each)),
    faults: [cell, ...loss.safe.filter(isFlagged)],
    pointer: hint.guess,
  };
}

export function positionAfter(reel: Reel, count: number): Position {
  const { game, moves } = reel.replay;
  return {
    board: reel.boardAfter(count),
    start: game.start,
    rowTotals: game.row_totals,
    colTotals: game.col_totals,
    layout: count === moves.length ? game.result?.layout : null,
  };
}
