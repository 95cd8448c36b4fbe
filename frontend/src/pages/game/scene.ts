import type { Hint, Schemas } from "../../api/types";
import type { Highlights } from "../../board/api";
import { reasonHighlights, tagsOf } from "../../board/highlights";
import {
  type Cell,
  neighbours,
  type Position,
  type Shape,
  sameCell,
  symbolAt,
} from "../../board/model";
import type { Reel } from "./reel";

type Loss = Schemas["Loss"];

const has = (cells: readonly Cell[], cell: Cell) => cells.some((each) => sameCell(each, cell));

/** Whether a clue counts a cell, but has already taken it off as a known mine. */
function takesAsKnown(reason: Schemas["Reason"], mine: Cell, { board, shape }: Position) {
  const { kind, cell, line, group, cells } = reason;
  if (has(cells, mine)) return false;
  if (cell) return has(neighbours(board, cell, shape), mine);
  if (group !== null) return has(shape?.groups[group]?.cells ?? [], mine);
  return kind === "total" || line === (kind === "row" ? mine.row : mine.col);
}

/** A step that was missed and the mines that it builds on, or else all that was provable. */
export function lossHighlights(
  loss: Loss,
  hint: Hint,
  showsAll: boolean,
  shape?: Shape,
): Highlights {
  const { board, cell } = loss;
  const isFlagged = (each: Cell) => symbolAt(board, each) === "F";
  const known = loss.mines.filter((mine) =>
    hint.reasons.some((reason) => takesAsKnown(reason, mine, { board, shape })),
  );
  const { safe, mines } = showsAll ? loss : { safe: hint.safe, mines: [...hint.mines, ...known] };
  return {
    ...reasonHighlights(hint.reasons),
    tags: tagsOf(hint),
    safe: safe.filter((each) => !isFlagged(each)),
    mines: mines.filter((each) => !isFlagged(each)),
    faults: [cell, ...loss.safe.filter(isFlagged)],
    pointer: hint.guess,
  };
}

export function positionAfter(reel: Reel, count: number, shape?: Shape): Position {
  const { game, moves } = reel.replay;
  return {
    board: reel.boardAfter(count),
    shape,
    start: game.start,
    rowTotals: game.row_totals,
    colTotals: game.col_totals,
    layout: count === moves.length ? game.result?.layout : null,
  };
}
