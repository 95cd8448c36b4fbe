import type { Hint, Schemas } from "../../api/types";
import type { Highlights } from "../../board/api";
import { reasonHighlights, tagsOf } from "../../board/highlights";
import {
  type Cell,
  findCells,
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
  { shape, layout }: Position,
): Highlights {
  const { board, cell } = loss;
  const isWrong = (flag: Cell) => (layout ? symbolAt(layout, flag) !== "*" : has(loss.safe, flag));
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
    faults: [cell, ...findCells(board, "F").filter(isWrong)],
    pointer: hint.guess,
  };
}

/** A layout that strikes out a board's wrong flags, and shows no mine. */
const underFlags = (layout: readonly string[], board: readonly string[]) =>
  layout.map((text, row) =>
    text.replace(/\*/g, (_, col) => (board[row]?.[col] === "F" ? "*" : ".")),
  );

export function positionAfter(reel: Reel, count: number, shape?: Shape): Position {
  const { game, moves } = reel.replay;
  const [board, layout] = [reel.boardAfter(count), game.result?.layout];
  const isBeforeLoss = game.status === "lost" && count === moves.length - 1;
  return {
    board,
    shape,
    start: game.start,
    rowTotals: game.row_totals,
    colTotals: game.col_totals,
    layout:
      count === moves.length ? layout : isBeforeLoss && layout ? underFlags(layout, board) : null,
  };
}
