import type { Action } from "../api/types";
import { isNumber, isShut } from "../board/geometry";
import { nextMark } from "./moves";

/**
 * What a gesture asks for. A "tap" (a left click too) and a "hold" (a long press) trade places in
 * flag mode; the others always mean the same.
 */
export type Intent = "tap" | "hold" | "open" | "mark" | "chord";

export interface Situation {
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
