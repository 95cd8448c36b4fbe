/** Share one run of `load` among all callers. A failed run is tried again by the next. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let run: Promise<T> | undefined;
  return () => {
    run ??= load().catch((error) => {
      run = undefined;
      throw error;
    });
    return run;
  };
}
