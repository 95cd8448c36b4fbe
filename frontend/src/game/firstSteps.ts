/** The plainest steps on a board, to teach with. Only numbers on show are used, and no flag is trusted. */
import { type Cell, findCells, isShut, neighbours, sameCell, symbolAt } from "../board/geometry";

export interface Step {
  clue: Cell;
  /** The cells that the clue decides, and that the player has yet to act on. */
  cells: Cell[];
}

export function firstSteps(board: readonly string[]): { flag?: Step; reveal?: Step } {
  const clues = findCells(board, "12345678").map((clue) => ({
    clue,
    count: Number(symbolAt(board, clue)),
    shut: neighbours(board, clue).filter((cell) => isShut(symbolAt(board, cell))),
  }));
  const isFlagged = (cell: Cell) => symbolAt(board, cell) === "F";
  const full = clues.filter(({ count, shut }) => count === shut.length);
  const mines = full.flatMap(({ shut }) => shut);
  const isFound = (cell: Cell) => isFlagged(cell) && mines.some((mine) => sameCell(mine, cell));
  const met = clues.filter(({ count, shut }) => count === shut.filter(isFound).length);
  const simplest = (found: typeof clues) =>
    found
      .toSorted((a, b) => a.count - b.count)
      .map(({ clue, shut }) => ({ clue, cells: shut.filter((cell) => !isFlagged(cell)) }))
      .find(({ cells }) => cells.length);
  return { flag: simplest(full), reveal: simplest(met) };
}
