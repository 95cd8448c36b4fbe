/** The plainest steps on a board, to teach with. They use only what is on show, and trust no flag. */
import type { Game } from "../../api/types";
import { type Cell, findCells, isShut, neighbours, sameCell, symbolAt } from "../../board/model";

/** A number, or else the total of a row or a column. */
interface Clue {
  at: { clues?: Cell[]; rows?: number[]; cols?: number[] };
  mines: number;
  shut: Cell[];
}

export interface Step extends Clue {
  action: "flag" | "reveal";
  /** The cells that the clue decides, and that the player has yet to act on. */
  cells: Cell[];
}

type Totals = Pick<Game, "row_totals" | "col_totals">;

function cluesOn(board: readonly string[], { row_totals, col_totals }: Totals): Clue[] {
  const shut = findCells(board, ".F?");
  const numbers = findCells(board, "12345678").map((cell) => ({
    at: { clues: [cell] },
    mines: Number(symbolAt(board, cell)),
    shut: neighbours(board, cell).filter((each) => isShut(symbolAt(board, each))),
  }));
  const lines = (axis: "row" | "col", totals: number[] | null) =>
    (totals ?? []).map((mines, line) => ({
      at: { [`${axis}s`]: [line] },
      mines,
      shut: shut.filter((cell) => cell[axis] === line),
    }));
  const simplestFirst = numbers.toSorted((a, b) => a.mines - b.mines);
  return [...simplestFirst, ...lines("row", row_totals), ...lines("col", col_totals)];
}

/** Every step that takes one clue: the numbers' before the lines'. */
export function firstSteps(board: readonly string[], totals: Totals): Step[] {
  const clues = cluesOn(board, totals);
  const isFull = ({ mines, shut }: Clue) => mines === shut.length;
  const isFlagged = (cell: Cell) => symbolAt(board, cell) === "F";
  const found = clues.filter(isFull).flatMap(({ shut }) => shut.filter(isFlagged));
  const isFound = (cell: Cell) => found.some((mine) => sameCell(mine, cell));
  return clues.flatMap((clue) => {
    const cells = clue.shut.filter((cell) => !isFlagged(cell));
    const isMet = clue.mines === clue.shut.filter(isFound).length;
    if (!cells.length || !(isMet || isFull(clue))) return [];
    return { ...clue, cells, action: isMet ? "reveal" : "flag" };
  });
}
