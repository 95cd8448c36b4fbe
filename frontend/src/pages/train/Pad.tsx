import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import type { BoardApi } from "../../board/api";
import { type BoardContent, BoardView } from "../../board/BoardView";
import { fitBoard, scaleIn } from "../../board/fit";
import { litTargets } from "../../board/highlights";
import type { Cell, Position } from "../../board/model";
import { drawOdds, type Odds } from "../../board/odds";
import { listenToKeys } from "../../input/keys";
import type { Playable } from "../../input/playable";
import { listenToPointers } from "../../input/pointers";
import { type Size, useSize } from "../../lib/dom";

const LARGEST_CELL = 64;
const SMALLEST_CELL = 26;
/** The board's frame and rulers, in pixels. */
const MARGIN = 12;

type Part = Schemas["Window"];
export type Press = "tap" | "hold" | "open" | "mark";

interface Props extends BoardContent {
  /** The part of a large board that must be in view. The rest is reached by scrolling. */
  part?: Part | null;
  odds?: Odds;
  /** Cells to scroll to, the most important first, if not those that are lit. */
  sights?: Cell[];
  onPress?: (cell: Cell, press: Press) => void;
}

function cellSizeFor(position: Position, room: Size, part?: Part | null) {
  const inner = { width: room.width - MARGIN, height: room.height - MARGIN };
  if (position.shape) return fitBoard(position, inner, LARGEST_CELL).cellSize;
  const board = part ? Array(part.rows).fill(".".repeat(part.cols)) : position.board;
  const size = Math.floor(scaleIn(inner, { ...position, board }));
  return Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, size));
}

/** A board that fills the room it is given, and takes the gestures that a game takes. */
export function Pad({ part, odds, sights, onPress, ...content }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const room = useSize(frame);
  const [board, setBoard] = useState<BoardApi>();
  const handler = useRef(onPress);
  handler.current = onPress;

  useLayoutEffect(() => {
    if (!board) return;
    const listening = new AbortController();
    const game: Playable = {
      preview: (_, cell) => board.input.press(cell && handler.current ? [cell] : []),
      resolve: (intent) => (handler.current ? intent : null),
      act: (intent, cell) => intent !== "chord" && handler.current?.(cell, intent),
      openRest() {},
    };
    listenToPointers(board.input, game, listening.signal);
    listenToKeys(board.input, game, listening.signal);
    return () => listening.abort();
  }, [board]);

  useLayoutEffect(() => {
    if (!part) return;
    const { top, left, rows, cols } = part;
    const corner = { row: top, col: left };
    board?.input.moveCursor(corner, false);
    board?.bringIntoView([corner, { row: top + rows - 1, col: left + cols - 1 }]);
  }, [board, part, room?.width]);

  const [litCells, groups] = litTargets(content.highlights ?? {});
  const cells = sights ?? litCells;
  useEffect(() => board?.bringIntoView(cells, groups), [board, JSON.stringify([cells, groups])]);

  useLayoutEffect(() => {
    if (frame.current) drawOdds(frame.current, odds);
  }, [board, odds]);

  return (
    <div ref={frame} class={onPress ? "train-pad playable" : "train-pad"}>
      {room?.width ? (
        <BoardView
          {...content}
          upright={false}
          cellSize={cellSizeFor(content, room, part)}
          onReady={setBoard}
        />
      ) : null}
    </div>
  );
}
