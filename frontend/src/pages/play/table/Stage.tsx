/** The play page's layout. The board gets all the room but the dock's, whatever the dock says. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fitBoard, scaleIn } from "../../../board/fit";
import type { Position } from "../../../board/model";
import { useSize } from "../../../lib/dom";
import { t } from "../../../lib/words";
import { settings } from "../../../state/settings";
import { noticeArea } from "../../../ui/Toast";
import "./table.css";
import "./messages.css";

/** Measures the room that each place of the dock would leave, and takes the better. */
export function useStage(position: Position | undefined, isPuzzle: boolean) {
  const rooms = { below: useRef<HTMLDivElement>(null), beside: useRef<HTMLDivElement>(null) };
  const [below, beside] = [useSize(rooms.below), useSize(rooms.beside)];
  const largest = (!isPuzzle && settings.value.cellSize) || Number.POSITIVE_INFINITY;
  const isBeside = Math.min(largest, scaleIn(beside, position)) > scaleIn(below, position);
  const room = isBeside ? beside : below;
  const fit = position && room?.width ? fitBoard(position, room, largest) : undefined;
  return { rooms, room, isBeside, fit, isPuzzle, hasTotals: Boolean(position?.rowTotals) };
}

interface Props extends ReturnType<typeof useStage> {
  children: ComponentChildren;
}

export function Stage({ rooms, room, isBeside, isPuzzle, hasTotals, children }: Props) {
  return (
    <div
      class={`stage ${isBeside ? "beside" : "below"}`}
      data-puzzle={isPuzzle}
      data-totals={hasTotals}
      style={room && { "--room-width": `${room.width}px`, "--room-height": `${room.height}px` }}
    >
      <div class="room if-below" ref={rooms.below} />
      <div class="room if-beside" ref={rooms.beside} />
      {children}
    </div>
  );
}

/** Everything that the page has to say, and the tools. */
export function Dock(props: { children: ComponentChildren; tools: ComponentChildren }) {
  const notices = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const area = notices.current;
    noticeArea.value = area;
    return () => {
      if (noticeArea.peek() === area) noticeArea.value = null;
    };
  }, []);
  return (
    <div class="dock">
      <div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long words scroll, also by keyboard */}
        <section class="messages" aria-label={t("play-messages")} tabIndex={0}>
          <div class="notices" ref={notices} />
          {props.children}
        </section>
        {props.tools}
      </div>
    </div>
  );
}
