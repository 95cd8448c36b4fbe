import type { Action, Game, Move, Variant } from "../api/types";
import { type Cell, isNumber, isShut, neighbours, symbolAt, withSymbol } from "../board/geometry";
import type { Settings } from "../state/settings";

const MARK_SYMBOLS: Partial<Record<Action, string>> = {
  flag: "F",
  question: "?",
  safe: "S",
  clear: ".",
};

export const isOver = (game: Game) => game.result !== null;

/** The action that leaves a cell showing this symbol. */
export const markFor = (symbol: string) =>
  (Object.keys(MARK_SYMBOLS) as Action[]).find((action) => MARK_SYMBOLS[action] === symbol);

export function markCycle(variant: Variant, questionMarks: Settings["questionMarks"]): Action[] {
  if (questionMarks === "variant" || !variant.actions.includes("question")) {
    return variant.mark_cycle;
  }
  const others = variant.mark_cycle.filter((action) => action !== "question");
  return questionMarks === "on" ? [...others, "question"] : others;
}

export function nextMark(cycle: Action[], symbol: string): Action {
  const position = cycle.findIndex((action) => MARK_SYMBOLS[action] === symbol);
  const isStray = position < 0 && symbol !== ".";
  return (isStray ? undefined : cycle[position + 1]) ?? "clear";
}

const canOpen = (symbol: string) => isShut(symbol) && symbol !== "F";

/** The cells that a reveal or a chord is aimed at, whether or not the chord is ready. */
export function cellsUnder(board: readonly string[], move: Move): Cell[] {
  if (move.action !== "reveal" && move.action !== "chord") return [];
  const cells = move.action === "chord" ? neighbours(board, move) : [move];
  return cells.filter((cell) => canOpen(symbolAt(board, cell)));
}

const flagsAround = (board: readonly string[], cell: Cell) =>
  neighbours(board, cell).filter((each) => symbolAt(board, each) === "F");

const isUnreadyChord = (board: readonly string[], move: Move) =>
  move.action === "chord" && symbolAt(board, move) !== String(flagsAround(board, move).length);

function withMark(board: readonly string[], move: Move) {
  const symbol = MARK_SYMBOLS[move.action];
  const current = symbolAt(board, move);
  return symbol && isShut(current) && symbol !== current ? withSymbol(board, move, symbol) : board;
}

/**
 * What the player is shown while moves await their answer: marks as made, and the cells that are
 * about to open. What those cells hold is known only to the server.
 */
export function foresee(confirmed: readonly string[], pending: readonly Move[]) {
  let board = confirmed;
  const opening: Cell[] = [];
  for (const move of pending) {
    if (!isUnreadyChord(board, move)) opening.push(...cellsUnder(board, move));
    board = withMark(board, move);
  }
  return { board, opening };
}

/**
 * The moves that still mean the same after another tab has played: those with an effect left,
 * and no chord whose flags differ from the ones that the player saw.
 */
export function rebase(moves: readonly Move[], seen: readonly string[], fresh: readonly string[]) {
  return moves.filter((move) => {
    const before = fresh;
    [seen, fresh] = [withMark(seen, move), withMark(fresh, move)];
    if (MARK_SYMBOLS[move.action]) return fresh !== before;
    const flags = [seen, fresh].map((board) => JSON.stringify(flagsAround(board, move)));
    const isAsSeen = !isNumber(symbolAt(seen, move)) || flags[0] === flags[1];
    return isAsSeen && cellsUnder(fresh, move).length > 0;
  });
}
