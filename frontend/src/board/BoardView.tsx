import { useLayoutEffect, useRef } from "preact/hooks";
import { settings } from "../state/settings";
import { Failure } from "../ui/States";
import type { BoardApi, Highlights } from "./api";
import { Edges } from "./Edges";
import type { Position } from "./faces";
import { type Fit, gapAround } from "./fit";
import { Rulers } from "./Rulers";
import type { Renderer } from "./renderer";
import { SquareRenderer } from "./squares/renderer";
import { usePolygons } from "./usePolygons";
import "./board.css";
import "./squares/squares.css";
import "./overlays.css";
import "./classic.css";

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
          class="sheet"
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
