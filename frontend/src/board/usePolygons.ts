import { useEffect, useState } from "preact/hooks";
import type { PolygonRenderer } from "./polygons/renderer";

let loaded: typeof PolygonRenderer | undefined;

/** The renderer of shaped boards, which is fetched when the first one is to be drawn. */
export function usePolygons(isNeeded: boolean) {
  const [outcome, setOutcome] = useState<{ error?: unknown }>({});
  useEffect(() => {
    if (!isNeeded) return;
    import("./polygons/renderer").then(
      (module) => {
        loaded = module.PolygonRenderer;
        setOutcome({});
      },
      (error) => setOutcome({ error }),
    );
  }, [isNeeded]);
  return { Polygons: loaded, error: isNeeded && outcome.error };
}
