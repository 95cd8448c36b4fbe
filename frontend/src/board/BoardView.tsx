import { useLayoutEffect, useRef } from "preact/hooks";
import { settings } from "../state/settings";
import { steerCursor } from "./cursor";
import type { Position } from "./faces";
import type { Fit, Shape } from "./fit";
import { type Cell, isNumber, symbolAt } from "./geometry";
import { BoardGrid } from "./grid";
import { gapAround } from "./tiles";
import "./board.css";

export interface Highlights {
  /** The numbers that an argument rests on. */
  clues?: readonly Cell[];
  /** The line totals that it rests on. */
  rows?: number[];
  cols?: number[];
  /** The cells that those clues count. */
  area?: readonly Cell[];
  safe?: readonly Cell[];
  mines?: readonly Cell[];
  /** Something amiss: a wrong flag, a guess. */
  faults?: readonly Cell[];
  /** Where a move was made. */
  pointer?: Cell | null;
}

export interface BoardContent extends Position {
  label: string;
  highlights?: Highlights;
  /** On a solved board every number is finished, and dimming them all would help nobody. */
  isSolved?: boolean;
}

interface Props extends BoardContent, Fit {
  /** Called with each new set of elements. */
  onGrid?: (grid: BoardGrid) => void;
}

export const shapeOf = ({ board, rowTotals }: Position): Shape => ({
  rows: board.length,
  cols: board[0]?.length ?? 0,
  totals: Boolean(rowTotals),
});

/** A board at a given size. It scrolls, with its totals pinned, if its parent leaves less room. */
export function BoardView(props: Props) {
  const { highlights, upright, cellSize } = props;
  const { rows, cols, totals } = shapeOf(props);
  const { dimFinished, showImpossible } = settings.value;
  const root = useRef<HTMLDivElement>(null);
  const grid = useRef<BoardGrid | null>(null);

  useLayoutEffect(() => {
    if (!root.current) return;
    const built = new BoardGrid(root.current, { rows, cols, totals }, upright);
    grid.current = built;
    props.onGrid?.(built);
  }, [rows, cols, totals, upright]);

  useLayoutEffect(() => {
    const { clues = [], area = [], safe = [], mines = [], faults = [], pointer } = highlights ?? {};
    grid.current?.draw(props, cellSize, clues);
    const isCovered = (cell: Cell) => !isNumber(symbolAt(props.board, cell));
    grid.current?.decorate("lit-clue", clues, highlights?.rows, highlights?.cols);
    grid.current?.decorate("lit-area", area.filter(isCovered));
    grid.current?.decorate("lit-safe", safe.filter(isCovered));
    grid.current?.decorate("lit-mine", mines);
    grid.current?.decorate("lit-fault", faults);
    grid.current?.decorate("lit-pointer", pointer ? [pointer] : []);
  });

  const sizes = {
    "--cell": `${cellSize}px`,
    "--gap": `${gapAround(cellSize)}px`,
    "--across": upright ? rows : cols,
  };
  return (
    <div class="board" style={sizes}>
      {/* biome-ignore lint/a11y/useSemanticElements: table layout is too slow for large boards */}
      <div
        ref={root}
        class="sheet"
        role="grid"
        aria-label={props.label}
        data-dim={dimFinished && !props.isSolved}
        data-impossible={showImpossible}
        onKeyDown={(event) => grid.current && steerCursor(grid.current, event)}
      />
    </div>
  );
}
