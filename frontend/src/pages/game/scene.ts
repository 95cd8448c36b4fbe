import type { Schemas } from "../../api/types";
import type { Highlights } from "../../board/BoardView";
import { reasonHighlights } from "../../board/explain";
import type { Position } from "../../board/faces";
import { symbolAt } from "../../board/geometry";
import type { Reel } from "./reel";
import type { Review } from "./useReview";

function lossHighlights({ board, cell, safe, mines, hint }: Schemas["Loss"]): Highlights {
  return {
    ...reasonHighlights(hint.reasons),
    safe: safe.filter((each) => symbolAt(board, each) !== "F"),
    mines: mines.filter((each) => symbolAt(board, each) !== "F"),
    faults: [cell, ...safe.filter((each) => symbolAt(board, each) === "F")],
    pointer: hint.guess,
  };
}

/** The board after `count` moves, pointing at the last of them or else at the next. */
export function sceneAt(
  reel: Reel,
  review: Review | undefined,
  count: number,
  looksAhead: boolean,
): Position & { highlights: Highlights } {
  const { game, moves } = reel.replay;
  const position = {
    board: reel.boardAfter(count),
    start: game.start,
    rowTotals: game.row_totals,
    colTotals: game.col_totals,
    layout: count === moves.length ? game.result?.layout : null,
  };
  if (!looksAhead) return { ...position, highlights: { pointer: moves[count - 1] } };
  if (review?.loss?.index === count)
    return { ...position, highlights: lossHighlights(review.loss) };
  return { ...position, highlights: { faults: moves.slice(count, count + 1) } };
}
