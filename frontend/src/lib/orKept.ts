const PATIENCE_MS = 2000;

/** The answer or, if it fails or hangs as it does in a tunnel, what was kept from the last visit. */
export function orKept<T>(answer: Promise<T>, kept: T | undefined): Promise<T> {
  if (kept === undefined) return answer;
  const late = new Promise<T>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([answer.catch(() => kept), late]);
}
