/** The steps that take one clue. They use only what is on show. */
import {
  type Cell,
  findCells,
  isShut,
  keyOf,
  neighbours,
  numberOf,
  type Position,
  symbolAt,
} from "../../board/model";

/** A number, or a total. `at` says where a square board shows it. */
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

const NUMBERS = "0123456789abcdefghijklmnopqrstuvwxyz";

/** The numbers, the smallest first, and then the totals. */
function cluesOn({ board, shape, rowTotals, colTotals }: Position): Clue[] {
  const shutOf = (cells: readonly Cell[]) => cells.filter((cell) => isShut(symbolAt(board, cell)));
  const shut = findCells(board, ".F?S");
  const numbers = findCells(board, NUMBERS).map((cell) => ({
    at: { clues: [cell] },
    mines: numberOf(symbolAt(board, cell)),
    shut: shutOf(neighbours(board, cell, shape)),
  }));
  const lines = (axis: "row" | "col", totals?: readonly number[] | null) =>
    (totals ?? []).map((mines, line) => ({
      at: { [`${axis}s`]: [line] },
      mines,
      shut: shut.filter((cell) => cell[axis] === line),
    }));
  return [
    ...numbers.toSorted((a, b) => a.mines - b.mines),
    ...lines("row", rowTotals),
    ...lines("col", colTotals),
    ...(shape?.groups ?? []).map(({ mines, cells }) => ({ at: {}, mines, shut: shutOf(cells) })),
  ];
}

/** Every step that takes one clue and trusts no flag, to teach with. */
export function firstSteps(position: Position): Step[] {
  const clues = cluesOn(position);
  const isFull = ({ mines, shut }: Clue) => mines === shut.length;
  const isFlagged = (cell: Cell) => symbolAt(position.board, cell) === "F";
  const found = new Set(
    clues.filter(isFull).flatMap(({ shut }) => shut.filter(isFlagged).map(keyOf)),
  );
  return clues.flatMap((clue) => {
    const cells = clue.shut.filter((cell) => !isFlagged(cell));
    const isMet = clue.mines === clue.shut.filter((cell) => found.has(keyOf(cell))).length;
    if (!cells.length || !(isMet || isFull(clue))) return [];
    return { ...clue, cells, action: isMet ? "reveal" : "flag" };
  });
}

/**
 * The cells that single clues decide, the mine total among them. Like a chord, it trusts the
 * player's marks, and so it gives nothing once the clues show that one of them is wrong.
 */
export function obviousCells(position: Position, mines: number) {
  const { board } = position;
  const total = { at: {}, mines, shut: findCells(board, ".F?S") };
  const [safe, mined] = [new Map<string, Cell>(), new Map<string, Cell>()];
  for (const clue of [...cluesOn(position), total]) {
    const undecided = clue.shut.filter((cell) => ".?".includes(symbolAt(board, cell)));
    const left = clue.mines - clue.shut.filter((cell) => symbolAt(board, cell) === "F").length;
    if (left < 0 || left > undecided.length) return undefined;
    const decided = left === 0 ? safe : left === undecided.length ? mined : undefined;
    for (const cell of undecided) decided?.set(keyOf(cell), cell);
  }
  if ([...safe.keys()].some((key) => mined.has(key))) return undefined;
  return { safe: [...safe.values()], mines: [...mined.values()] };
}
