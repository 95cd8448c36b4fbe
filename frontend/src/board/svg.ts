export function appendSvg(parent: Element, tag: "svg" | "path", className: string) {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  element.setAttribute("class", className);
  if (tag === "svg") element.ariaHidden = "true";
  return element;
}
