import type { Schemas } from "../../api/types";
import { isOpen } from "../../board/model";

type Replay = Schemas["Replay"];

/** From 0 to 1, as the server counts it in a race: safe cells open or, where none open, flags. */
export function progressOf(symbols: string[], mines: number, opensCells: boolean) {
  if (!opensCells)
    return Math.min(symbols.filter((each) => each === "F").length, mines - 1) / mines;
  return symbols.filter(isOpen).length / (symbols.filter((each) => each !== "#").length - mines);
}

/** How far a recorded game had come at any time of its clock. */
export function paceOf({ game, first_board, moves }: Replay, opensCells: boolean) {
  const symbols = [...first_board.join("")];
  let made = 0;
  // The clock only runs forward, so each move is applied once.
  return (ms: number) => {
    for (let move = moves[made]; move && move.at_ms <= ms; move = moves[++made]) {
      for (const { row, col, symbol } of move.changes) symbols[row * game.cols + col] = symbol;
    }
    return progressOf(symbols, game.mines, opensCells);
  };
}
