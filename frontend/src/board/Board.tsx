import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "../lib/dom";
import type { BoardApi, Target } from "./api";
import { type BoardContent, BoardView } from "./BoardView";
import { fitBoard } from "./fit";
import { isOpenKey, keyName } from "./keys";
import type { Cell } from "./model";

interface Props extends BoardContent {
  largestCell?: number;
  /** A click, Enter or Space; `secondary` for a right click, a long press or F. */
  onCell?: (cell: Cell, secondary: boolean) => void;
  onReady?: (board: BoardApi) => void;
  /** Words under the board, which may need to know that its rows are drawn as columns. */
  caption?: (upright: boolean) => ComponentChildren;
}

/** A board to look at or point at, which fits itself to the width that it is given. */
export function Board({ largestCell = 36, onCell, onReady, caption, ...content }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const width = useSize(frame)?.width;
  const handler = useRef(onCell);
  handler.current = onCell;
  const fit = width && fitBoard(content, { width, height: innerHeight }, largestCell);
  const [board, setBoard] = useState<BoardApi>();

  useLayoutEffect(() => {
    if (!board) return;
    onReady?.(board);
    const { input } = board;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    /** The click that follows a touch has been moved to whatever looked clickable nearby. */
    let touched: Target | undefined;
    const press = (event: Event, secondary: boolean) => {
      const { cell } = touched ?? input.targetOf(event);
      touched = undefined;
      if (!cell || !handler.current) return;
      event.preventDefault();
      handler.current(cell, secondary);
    };
    const onPointer = (event: PointerEvent) => {
      touched = event.pointerType === "mouse" ? undefined : input.targetOf(event);
    };
    const onKey = (event: KeyboardEvent) => {
      touched = undefined;
      if (isOpenKey(event)) press(event, false);
      else if (keyName(event) === "f" && !event.ctrlKey && !event.metaKey) press(event, true);
    };
    input.events.addEventListener("pointerdown", onPointer, options);
    input.events.addEventListener("click", (event) => press(event, false), options);
    input.events.addEventListener("contextmenu", (event) => press(event, true), options);
    input.events.addEventListener("keydown", onKey, options);
    return () => listening.abort();
  }, [board]);

  return (
    <div ref={frame} class={onCell ? "board-frame playable" : "board-frame"}>
      {fit ? <BoardView {...content} {...fit} onReady={setBoard} /> : null}
      {fit ? caption?.(fit.upright) : null}
    </div>
  );
}
