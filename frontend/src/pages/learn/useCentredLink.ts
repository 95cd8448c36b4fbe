import { useLayoutEffect, useRef } from "preact/hooks";

/** For a strip of links that scrolls sideways: centres the current one, and moves nothing else. */
export function useCentredLink(current: unknown) {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const strip = ref.current;
    const link = strip?.querySelector<HTMLElement>("[aria-current]");
    if (!strip || !link) return;
    strip.scrollLeft = link.offsetLeft - (strip.clientWidth - link.offsetWidth) / 2;
  }, [current]);
  return ref;
}
