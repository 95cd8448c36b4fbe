import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useSize } from "../lib/useSize";
import { type BoardContent, BoardView, shapeOf } from "./BoardView";
import { isOpenKey } from "./cursor";
import { fitBoard } from "./fit";
import type { Cell } from "./geometry";
import type { BoardGrid } from "./grid";

interface Props extends BoardContent {
  largestCell?: number;
  /** A click, Enter or Space; `secondary` for a right click, a long press or F. */
  onCell?: (cell: Cell, secondary: boolean) => void;
  /** Words under the board, which may need to know that its rows are drawn as columns. */
  caption?: (upright: boolean) => ComponentChildren;
}

/** A board to look at or point at, which fits itself to the width that it is given. */
export function Board({ largestCell = 36, onCell, caption, ...content }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const width = useSize(frame)?.width;
  const handler = useRef(onCell);
  handler.current = onCell;
  const fit = width && fitBoard(shapeOf(content), { width, height: innerHeight }, largestCell);

  const listen = (grid: BoardGrid) => {
    const press = (event: Event, secondary: boolean) => {
      const cell = grid.cellAt(event.target);
      if (!cell || !handler.current) return;
      event.preventDefault();
      handler.current(cell, secondary);
    };
    grid.root.onclick = (event) => press(event, false);
    grid.root.oncontextmenu = (event) => press(event, true);
    grid.root.onkeydown = (event) => {
      if (isOpenKey(event)) press(event, false);
      else if (event.key === "f" && !event.ctrlKey && !event.metaKey) press(event, true);
    };
  };

  return (
    <div ref={frame} class={onCell ? "board-frame playable" : "board-frame"}>
      {fit ? <BoardView {...content} {...fit} onGrid={listen} /> : null}
      {fit ? caption?.(fit.upright) : null}
    </div>
  );
}
