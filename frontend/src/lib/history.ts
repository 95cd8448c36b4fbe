import { useLayoutEffect } from "preact/hooks";

/** Where the reader was on a page. It lives in the history entry, so Back finds it again. */
interface Visit {
  scroll?: number;
  /** How many rows its list had grown to. */
  rows?: number;
  /** The game that was dealt for this visit alone. */
  game?: string;
  /** The game that ended here or was carried on, which stays until another is dealt. */
  shown?: string;
}

export const thisVisit = (): Visit => history.state ?? {};

export const rememberVisit = (change: Visit) =>
  history.replaceState({ ...history.state, ...change }, "");

const READER_MOVES = ["wheel", "touchstart", "pointerdown", "keydown"];

function keepScroll({ target }: Event) {
  if (scrollY > 0 && target instanceof Element && target.closest("a[href]")) {
    rememberVisit({ scroll: scrollY });
  }
}

/** Browsers restore a scroll at once, when a page that has yet to load is too short for it. */
export function useScrollMemory(url: string) {
  useLayoutEffect(() => {
    const { scroll } = thisVisit();
    const growth = new ResizeObserver(() => scrollTo(0, scroll ?? 0));
    if (scroll) {
      rememberVisit({ scroll: undefined });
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
