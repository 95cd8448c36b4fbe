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
