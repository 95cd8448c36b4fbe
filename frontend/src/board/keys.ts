const OTHER_SCRIPT = /[^\p{ASCII}\p{Script=Latin}]|^Process$/u;
const SIGNS: Record<string, string> = { Minus: "-", Equal: "=", Slash: "?" };

/**
 * A key's name in lower case. A key that types another script, or goes to an input method, is
 * named by its place on a US keyboard, which is the Latin letter printed on it.
 */
export function keyName({ key, code }: Pick<KeyboardEvent, "key" | "code">) {
  const byPlace = OTHER_SCRIPT.test(key) && (SIGNS[code] ?? code.replace(/^(Key|Digit)/, ""));
  return (byPlace || key).toLowerCase();
}

export const isOpenKey = (event: KeyboardEvent) => event.key === "Enter" || event.key === " ";

const FAR = Number.POSITIVE_INFINITY;

/** A way for the cursor to go on screen, in cells. It stops at the edges. */
export interface Step {
  down: number;
  across: number;
}

const STEPS: Record<string, Step> = {
  ArrowUp: { down: -1, across: 0 },
  ArrowDown: { down: 1, across: 0 },
  ArrowLeft: { down: 0, across: -1 },
  ArrowRight: { down: 0, across: 1 },
  PageUp: { down: -FAR, across: 0 },
  PageDown: { down: FAR, across: 0 },
  Home: { down: 0, across: -FAR },
  End: { down: 0, across: FAR },
};

export const stepOf = (event: KeyboardEvent) =>
  event.altKey || event.metaKey || event.ctrlKey ? undefined : STEPS[event.key];

export const within = (index: number, size: number) => Math.max(0, Math.min(size - 1, index));
