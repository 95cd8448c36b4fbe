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
