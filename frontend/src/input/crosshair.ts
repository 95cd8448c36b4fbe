import { type Cell, sameCell } from "../board/geometry";
import type { BoardGrid } from "../board/grid";

/** Tint the row and the column of the pointer or the keyboard's cursor, until `signal` aborts. */
export function followWithCrosshair(grid: BoardGrid, signal: AbortSignal) {
  let shown: Cell | null = null;
  const clear = () => {
    shown = null;
    grid.decorate("crossed", []);
  };
  const follow = (event: Event) => {
    const cell = grid.cellAt(event.target);
    if (!cell) return clear();
    if (sameCell(cell, shown)) return;
    shown = cell;
    const across = Array.from({ length: grid.shape.cols }, (_, col) => ({ row: cell.row, col }));
    const down = Array.from({ length: grid.shape.rows }, (_, row) => ({ row, col: cell.col }));
    grid.decorate("crossed", [...across, ...down], [cell.row], [cell.col]);
  };
  grid.root.addEventListener("pointerover", follow, { signal });
  grid.root.addEventListener("focusin", follow, { signal });
  grid.root.addEventListener("mouseleave", clear, { signal });
  signal.addEventListener("abort", clear);
}
