import { type Cell, findCells, type Position, symbolAt } from "../../../board/model";
import { type Address, levelOf, startsWithClues } from "../../../game/address";
import type { Session } from "../../../game/session";
import { findVariant } from "../../../state/variants";

/** Whether the board is played to think, and so by the rules of puzzle mode. */
export function isPuzzleAt(address: Address, session?: Session) {
  const { variant, grade } = session?.game ?? address;
  return Boolean(session?.place) || grade === "fiendish" || startsWithClues({ variant });
}

export function positionOf({ game, view, shape }: Session, hidesMines: boolean): Position {
  const { start, row_totals: rowTotals, col_totals: colTotals } = game;
  const layout = hidesMines ? null : game.result?.layout;
  // A won board is shown complete, with every mine flagged and no other mark left.
  const board =
    layout && game.status === "won"
      ? game.board.map((row, y) =>
          row.replace(/[.?S]/g, (symbol, x) =>
            layout[y]?.[x] === "*" ? "F" : symbol === "?" ? "." : symbol,
          ),
        )
      : view.value.board;
  return { board, start, rowTotals, colTotals, layout, shape };
}

/** What a loss is about: the mine that was hit, then the flags that were wrong. */
export function faultsOf({ board, layout }: Position): Cell[] {
  const wrong = findCells(board, "F").filter((cell) => layout && symbolAt(layout, cell) !== "*");
  const hit = findCells(board, "X");
  const [{ row, col } = { row: 0, col: 0 }] = hit;
  const distance = (cell: Cell) => Math.hypot(cell.row - row, cell.col - col);
  return [...hit, ...wrong.sort((a, b) => distance(a) - distance(b))];
}

/** The empty board to show while a game is dealt, if the address tells its size. */
export function blankPosition(address: Address): Position | undefined {
  const variant = findVariant(address.variant ?? "");
  const { rows = 0, cols = 0 } = levelOf(address) ?? address;
  const largest = variant?.custom?.max_side ?? Number.POSITIVE_INFINITY;
  if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > largest) return undefined;
  const totals = variant?.line_totals ? [] : null;
  const board = Array<string>(rows).fill(".".repeat(cols));
  return { board, rowTotals: totals, colTotals: totals };
}
