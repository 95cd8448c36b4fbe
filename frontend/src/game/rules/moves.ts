import type { Action, Game, Move, Variant } from "../../api/types";
import { type Cell, isNumber, isOpen, isShut, sameCell, symbolAt } from "../../board/model";
import type { Settings } from "../../state/settings";
import {
  canOpen,
  hiddenByLookAhead,
  MARK_SYMBOLS,
  type Neighbours,
  neighboursOn,
  play,
} from "./play";

type Board = readonly string[];

export interface UnsentMove extends Move {
  /** A click on a hidden cell, made as a chord would be while a flood may be on its way. */
  orChord?: true;
  /** When a click that would start the clock was made, by `Date.now()`. */
  madeAt?: number;
}

/** An older click would start the clock while the player looks elsewhere. */
export const FIRST_CLICK_LASTS_MS = 10_000;

export const isOver = (game: Game) => game.result !== null;

export const isInRace = (game: Game) => game.source === "race";

/** Whether the first reveal has yet to start the clock. A race's runs from its countdown. */
export const isUnstarted = (game: Game) => game.status === "ready" && !isInRace(game);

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

function nextMark(cycle: Action[], symbol: string): Action {
  const position = cycle.findIndex((action) => MARK_SYMBOLS[action] === symbol);
  const isStray = position < 0 && symbol !== ".";
  return (isStray ? undefined : cycle[position + 1]) ?? "clear";
}

/** The cells that a reveal or a chord is aimed at, whether or not the chord is ready. */
export function cellsUnder(board: Board, move: Move, neighbours: Neighbours): Cell[] {
  const cells = move.action === "chord" ? neighbours(move) : [move];
  return cells.filter((cell) => canOpen(symbolAt(board, cell)));
}

/**
 * What the player is shown while moves await their answer: marks as made, and what they opened as
 * far as the look-ahead tells. The other cells that they opened are `opening`.
 */
export const foresee = (
  confirmed: Board,
  pending: readonly Move[],
  ahead?: Board | null,
  neighbours = neighboursOn(confirmed),
) => play(confirmed, pending, hiddenByLookAhead(ahead, neighbours));

/** The moves as they would have been made without lag: a click on a cell that was open is a chord. */
export function withLateChords(
  moves: readonly UnsentMove[],
  { board, ahead }: Pick<Game, "board" | "ahead">,
  neighbours = neighboursOn(board),
) {
  const meant: UnsentMove[] = [];
  for (const move of moves) {
    const before = move.orChord && foresee(board, meant, ahead, neighbours);
    const wasOpen =
      before &&
      (isOpen(symbolAt(before.board, move)) || before.opening.some((cell) => sameCell(cell, move)));
    meant.push(wasOpen ? { ...move, action: "chord", orChord: undefined } : move);
  }
  return meant;
}

/**
 * The moves that still mean the same after another tab has played: those with an effect left,
 * and no chord whose flags differ from the ones that the player saw.
 */
export function rebase(
  moves: readonly UnsentMove[],
  seen: Board,
  fresh: Board,
  neighbours = neighboursOn(fresh),
) {
  const after = (board: Board, move: Move) => foresee(board, [move], null, neighbours).board;
  const isFlag = (board: Board, cell: Cell) => symbolAt(board, cell) === "F";
  return moves.filter((move) => {
    const before = symbolAt(fresh, move);
    [seen, fresh] = [after(seen, move), after(fresh, move)];
    if (MARK_SYMBOLS[move.action]) return symbolAt(fresh, move) !== before;
    const trusted = move.action === "chord" ? neighbours(move) : [];
    const isAsSeen = trusted.every((cell) => isFlag(seen, cell) === isFlag(fresh, cell));
    return isAsSeen && cellsUnder(fresh, move, neighbours).length > 0;
  });
}

/**
 * What a gesture asks for. A "tap" (a left click too) and a "hold" (a long press) trade places in
 * flag mode; the others always mean the same.
 */
export type Intent = "tap" | "hold" | "open" | "mark" | "chord";

interface Situation {
  symbol: string;
  cycle: Action[];
  opensCells: boolean;
  flagMode: boolean;
  /** A zero has something to open only if it has not flooded, as when it was open from the start. */
  touchesHidden?: boolean;
}

/** The one place where mouse, touch and keyboard become moves. */
export function actionFor(intent: Intent, situation: Situation): Action | null {
  const { symbol, cycle, opensCells, flagMode, touchesHidden } = situation;
  if (!isShut(symbol)) {
    const isClue = isNumber(symbol) && (symbol !== "0" || touchesHidden);
    const chords = opensCells && isClue && intent !== "mark" && intent !== "hold";
    return chords ? "chord" : null;
  }
  if (intent === "chord") return null;
  // With nothing to open, a long press goes straight to the last mark instead of through a flag.
  if (!opensCells) return nextMark(intent === "hold" ? cycle.slice(-1) : cycle, symbol);
  if (intent === "mark" || intent === (flagMode ? "tap" : "hold")) return nextMark(cycle, symbol);
  return symbol === "F" ? null : "reveal";
}
