import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardApi } from "../../board/api";
import { type BoardContent, BoardView } from "../../board/BoardView";
import { fitBoard } from "../../board/fit";
import { isOpenKey } from "../../board/keys";
import { type Cell, distance, type Point } from "../../board/model";
import { extentOf } from "../../board/polygons/extent";
import { type Size, useSize } from "../../lib/dom";

const LARGEST_CELL = 56;
const FRAME = 8;
/** A quick stroke is followed in steps of so many pixels, so that it skips no cell. */
const STROKE_STEP = 5;

export interface Touch {
  /** A right click. */
  secondary: boolean;
  /** The stroke has changed a cell already. */
  continues: boolean;
}

interface Props {
  scene: BoardContent;
  /** Dragging draws, so the board must fit without scrolling. */
  isDrawing: boolean;
  /** Answers whether anything changed. */
  onCell: (cell: Cell, touch: Touch) => boolean;
}

function fitOf({ scene, isDrawing }: Props, room: Size) {
  if (!(isDrawing && scene.shape)) return fitBoard(scene, room, LARGEST_CELL);
  const { across, down } = extentOf(scene.shape);
  const size = Math.min((room.width - FRAME) / across, (room.height - FRAME) / down, LARGEST_CELL);
  return { upright: false, cellSize: Math.floor(size) };
}

/** The play page's board, drawn on by mouse, finger or keys. */
export function Easel(props: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const room = useSize(frame);
  const latest = useRef(props);
  latest.current = props;
  const [board, setBoard] = useState<BoardApi>();
  /** A change may rebuild the board, which then has to take the keyboard's cursor back. */
  const keyed = useRef<Cell | undefined>(undefined);

  useLayoutEffect(() => {
    if (!board) return;
    const { input } = board;
    if (keyed.current && document.activeElement === document.body) {
      input.moveCursor(keyed.current, true);
    }
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let stroke: (Touch & { at: Point }) | undefined;
    /** A click is moved to whatever looks clickable nearby, so the press says what was meant. */
    let pressed: Cell | undefined;
    const tap = (cell?: Cell) =>
      cell && latest.current.onCell(cell, { secondary: false, continues: false });

    const drawTo = ({ clientX: x, clientY: y, isPrimary }: PointerEvent) => {
      if (!stroke || !isPrimary) return;
      const from = stroke.at;
      const steps = Math.ceil(distance(from, { x, y }) / STROKE_STEP) || 1;
      for (let step = 1; step <= steps; step++) {
        const along = (a: number, b: number) => a + ((b - a) * step) / steps;
        const { cell } = input.targetAt({ x: along(from.x, x), y: along(from.y, y) });
        if (cell && latest.current.onCell(cell, stroke)) stroke.continues = true;
      }
      stroke.at = { x, y };
    };
    const onPress = (event: PointerEvent) => {
      keyed.current = undefined;
      pressed = latest.current.isDrawing ? undefined : input.targetOf(event).cell;
      if (!latest.current.isDrawing || !event.isPrimary) return;
      const at = { x: event.clientX, y: event.clientY };
      stroke = { at, secondary: event.button === 2, continues: false };
      drawTo(event);
    };
    const onLift = (event: PointerEvent) => {
      if (event.isPrimary) stroke = undefined;
    };
    const onClick = (event: MouseEvent) => {
      // A screen reader clicks without a press.
      tap(event.detail ? pressed : input.targetOf(event).cell);
      pressed = undefined;
    };
    const onKey = (event: KeyboardEvent) => {
      if (!isOpenKey(event)) return;
      event.preventDefault();
      keyed.current = input.targetOf(event).cell;
      if (!event.repeat) tap(keyed.current);
    };
    input.events.addEventListener("pointerdown", onPress, options);
    input.events.addEventListener("click", onClick, options);
    input.events.addEventListener("keydown", onKey, options);
    input.events.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    addEventListener("pointermove", drawTo, options);
    addEventListener("pointerup", onLift, options);
    addEventListener("pointercancel", onLift, options);
    return () => listening.abort();
  }, [board]);

  return (
    <div ref={frame} class="easel playable" data-drawing={props.isDrawing}>
      {room && <BoardView {...props.scene} {...fitOf(props, room)} onReady={setBoard} />}
    </div>
  );
}
