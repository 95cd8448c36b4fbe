import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { sidesWithMore } from "./scrolling";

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
