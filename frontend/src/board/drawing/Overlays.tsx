import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Highlights } from "../api";
import { litClues } from "../highlights";
import type { Position } from "../model";
import { sidesWithMore } from "./scrolling";

/** How far a ruler stands out from the board where there is room, in pixels. */
const OVERHANG = 12;

interface Props {
  position: Position;
  highlights: Highlights;
  upright: boolean;
  scroller: RefObject<HTMLElement | null>;
}

/** The numbers of the rows and columns. They lie over the frame, so that no cell has to move. */
export function Rulers({ position: { board, rowTotals }, highlights, upright, scroller }: Props) {
  const rulers = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [frame, style] = [scroller.current, rulers.current?.style];
    if (!frame || !style) return;
    const follow = () => {
      const room = Math.max(0, frame.getBoundingClientRect().left);
      frame.parentElement?.style.setProperty("--overhang", `${Math.min(OVERHANG, room)}px`);
      style.setProperty("--scrolled-across", `${frame.scrollLeft}px`);
      style.setProperty("--scrolled-down", `${frame.scrollTop}px`);
    };
    follow();
    frame.addEventListener("scroll", follow);
    return () => frame.removeEventListener("scroll", follow);
  });

  const { second, safe = [], mines = [], faults = [], rows = [], cols = [] } = highlights;
  const cells = [...litClues(highlights), ...safe, ...mines, ...faults];
  const lit = {
    row: [...cells.map(({ row }) => row), ...rows, ...(second?.rows ?? [])],
    col: [...cells.map(({ col }) => col), ...cols, ...(second?.cols ?? [])],
  };
  const lengths = { row: board.length, col: board[0]?.length ?? 0 };
  const ruler = (way: string, axis: "row" | "col") => (
    <div class={`ruler ${way}`}>
      {Array.from({ length: lengths[axis] }, (_, index) => (
        <span key={index} class={lit[axis].includes(index) ? "named" : undefined}>
          {index + 1}
        </span>
      ))}
    </div>
  );
  return (
    <div ref={rulers} class={rowTotals ? "rulers past-totals" : "rulers"} aria-hidden="true">
      {ruler("down", upright ? "col" : "row")}
      {ruler("across", upright ? "row" : "col")}
    </div>
  );
}

/** Shades the sides beyond which a board goes on. */
export function Edges({ scroller }: { scroller: RefObject<HTMLElement | null> }) {
  const [sides, setSides] = useState("");
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const look = () => setSides(sidesWithMore(element).join());
    const observer = new ResizeObserver(look);
    for (const each of [element, ...element.children]) observer.observe(each);
    element.addEventListener("scroll", look);
    return () => observer.disconnect();
  }, []);
  return sides
    ? sides.split(",").map((side) => <div key={side} class="more" data-side={side} />)
    : null;
}
