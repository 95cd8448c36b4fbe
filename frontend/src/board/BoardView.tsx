import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { settings } from "../state/settings";
import { Failure } from "../ui/States";
import type { BoardApi, Highlights } from "./api";
import { Edges, Rulers } from "./drawing/Overlays";
import type { Renderer } from "./drawing/renderer";
import { type Fit, gapAround } from "./fit";
import type { Position } from "./model";
import type { PolygonRenderer } from "./polygons/renderer";
import { SquareRenderer } from "./squares/renderer";
import "./drawing/board.css";
import "./squares/squares.css";
import "./drawing/overlays.css";
import "./drawing/classic.css";

export interface BoardContent extends Position {
  label: string;
  highlights?: Highlights;
  /** On a solved board every number is finished, and dimming them all would help nobody. */
  isSolved?: boolean;
}

interface Props extends BoardContent, Fit {
  /** Called whenever the board has been built anew. */
  onReady?: (board: BoardApi) => void;
}

/** A board at a given size. It scrolls, with its totals pinned, if its parent leaves less room. */
export function BoardView(props: Props) {
  const { board, shape, rowTotals, highlights, upright, cellSize } = props;
  const [rows, cols] = [board.length, board[0]?.length ?? 0];
  const { dimFinished, showImpossible, look } = settings.value;
  const scroller = useRef<HTMLDivElement>(null);
  const root = useRef<HTMLDivElement>(null);
  const renderer = useRef<Renderer | undefined>(undefined);
  const { Polygons, error } = usePolygons(Boolean(shape));

  useLayoutEffect(() => {
    if (!scroller.current || !root.current) return;
    const mount = { scroller: scroller.current, root: root.current };
    root.current.replaceChildren();
    renderer.current = shape
      ? Polygons && new Polygons(mount, shape)
      : new SquareRenderer(mount, props, upright);
    if (renderer.current) props.onReady?.(renderer.current);
  }, [rows, cols, Boolean(rowTotals), upright, shape, shape && Polygons]);

  useLayoutEffect(() => renderer.current?.draw(props, cellSize, highlights));

  const isLabelled = highlights?.labelled && !shape;
  const sizes = {
    "--cell": `${cellSize}px`,
    "--gap": `${gapAround(cellSize)}px`,
    "--across": upright ? rows : cols,
  };
  return (
    <div class={isLabelled ? "board-case labelled" : "board-case"} style={sizes} data-look={look}>
      {/* Only a reload helps: browsers remember a failed import, and an upgrade renames the file. */}
      {error ? <Failure error={error} onRetry={() => location.reload()} /> : null}
      <div
        ref={scroller}
        class={shape ? "board shaped" : "board"}
        hidden={Boolean(shape) && !Polygons}
      >
        {/* biome-ignore lint/a11y/useSemanticElements: table layout is too slow for large boards */}
        <div
          ref={root}
          class={props.isSolved ? "sheet solved" : "sheet"}
          role="grid"
          aria-label={props.label}
          data-dim={dimFinished && !props.isSolved}
          data-impossible={showImpossible}
        />
      </div>
      <Edges scroller={scroller} />
      {isLabelled && <Rulers position={props} {...{ highlights, upright, scroller }} />}
    </div>
  );
}

let loaded: typeof PolygonRenderer | undefined;

/** The renderer of shaped boards, which is fetched when the first one is to be drawn. */
function usePolygons(isNeeded: boolean) {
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
