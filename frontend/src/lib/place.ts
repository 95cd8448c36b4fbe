import { useLayoutEffect } from "preact/hooks";

/** Where the reader was on a page. It lives in the history entry, so Back finds it again. */
interface Place {
  scroll?: number;
  /** How many rows its list had grown to. */
  rows?: number;
  /** The game that was dealt for this visit alone. */
  game?: string;
}

export const placeHere = (): Place => history.state ?? {};

export const keepPlace = (place: Place) => history.replaceState({ ...history.state, ...place }, "");

const READER_MOVES = ["wheel", "touchstart", "pointerdown", "keydown"];

function keepScroll({ target }: Event) {
  if (scrollY > 0 && target instanceof Element && target.closest("a[href]")) {
    keepPlace({ scroll: scrollY });
  }
}

/** Browsers restore a scroll at once, when a page that has yet to load is too short for it. */
export function useScrollMemory(url: string) {
  useLayoutEffect(() => {
    const { scroll } = placeHere();
    const growth = new ResizeObserver(() => scrollTo(0, scroll ?? 0));
    if (scroll) {
      keepPlace({ scroll: undefined });
      growth.observe(document.body);
    }
    const leaving = new AbortController();
    const options = { signal: leaving.signal, capture: true, passive: true };
    addEventListener("click", keepScroll, options);
    for (const name of READER_MOVES) addEventListener(name, () => growth.disconnect(), options);
    return () => {
      leaving.abort();
      growth.disconnect();
    };
  }, [url]);
}
