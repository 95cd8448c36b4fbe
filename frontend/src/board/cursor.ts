import type { BoardGrid } from "./grid";

const FAR = Number.POSITIVE_INFINITY;
const STEPS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-FAR, 0],
  PageDown: [FAR, 0],
  Home: [0, -FAR],
  End: [0, FAR],
};

export const isOpenKey = (event: KeyboardEvent) => event.key === "Enter" || event.key === " ";

/** Move the cursor the way that a key points on screen. It stops at the edges. */
export function steerCursor(grid: BoardGrid, event: KeyboardEvent) {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  const { row, col } = grid.turn({ row: step[0], col: step[1] });
  const within = (value: number, size: number) => Math.max(0, Math.min(size - 1, value));
  grid.moveCursor({
    row: within(grid.cursor.row + row, grid.shape.rows),
    col: within(grid.cursor.col + col, grid.shape.cols),
  });
}
