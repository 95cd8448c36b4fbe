import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
}

/** The size of an element's content box, once it has been laid out. */
export function useSize(ref: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}

const served = globalThis.document?.querySelector<HTMLMetaElement>('[property="og:site_name"]');
export const siteName = signal(served?.content ?? "Surefoot");

export function useTitle(title: string) {
  const whole = `${title} · ${siteName.value}`;
  useEffect(() => {
    document.title = whole;
  }, [whole]);
}

const NAMESPACE = "http://www.w3.org/2000/svg";

/** An empty drawing that screen readers skip. */
export function createSvg(attributes: { class?: string; viewBox?: string }) {
  const svg = document.createElementNS(NAMESPACE, "svg");
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

export function appendPath(svg: Element, className: string) {
  const path = svg.appendChild(document.createElementNS(NAMESPACE, "path"));
  path.setAttribute("class", className);
  return path;
}

/** Resolves once the player can see the page. */
export async function untilShown() {
  while (document.hidden) {
    await new Promise((resolve) =>
      document.addEventListener("visibilitychange", resolve, { once: true }),
    );
  }
}
