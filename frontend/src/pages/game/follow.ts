import type { Cell } from "../../board/geometry";
import type { BoardGrid } from "../../board/grid";

/** Centre a cell that a large board has out of view. The page itself stays where its reader is. */
export function follow(grid: BoardGrid, cell: Cell) {
  const scroller = grid.root.closest(".board");
  const box = grid.element(cell)?.getBoundingClientRect();
  if (!scroller || !box) return;
  const { left, top, right, bottom } = scroller.getBoundingClientRect();
  if (box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom) return;
  scroller.scrollBy(box.left - (left + right) / 2, box.top - (top + bottom) / 2);
}
