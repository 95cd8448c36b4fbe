import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Variant } from "../../api/types";
import { BoardView } from "../../board/BoardView";
import { fitBoard } from "../../board/fit";
import type { BoardGrid } from "../../board/grid";
import { useSize } from "../../lib/useSize";
import { opensCells } from "../../state/variants";
import { follow } from "./follow";
import { Heading, Outcome } from "./Heading";
import { LossCard } from "./LossCard";
import { momentsOf } from "./moments";
import { ReviewCard } from "./ReviewCard";
import { Reel, type Replay } from "./reel";
import { lossHighlights, positionAfter } from "./scene";
import { Transport } from "./Transport";
import { usePlayback } from "./usePlayback";
import { useReview } from "./useReview";

const LARGEST_CELL = 44;
/** The header, the heading and the playback controls. */
const TAKEN_HEIGHT = 310;
/** More columns than this do not fit beside the review at the page's usual width. */
const WIDE_COLS = 20;
/** A longer side than this scrolls within the board, and not with the page. */
const LONG_SIDE = 30;

export function Viewer({ replay, variant }: { replay: Replay; variant: Variant }) {
  const { game, moves } = replay;
  const reel = useMemo(() => new Reel(replay), [replay]);
  // A lost game opens on the question that its player came with.
  const playback = usePlayback(reel, game.status === "lost" ? moves.length - 1 : moves.length);
  const reviewing = useReview(game.id);
  const review = reviewing.data;
  const moments = useMemo(() => (review ? momentsOf(review) : []), [review]);
  const { count, isPlaying } = playback;
  const looksAhead = !isPlaying && moments.some(({ index }) => index === count);
  const [showsAll, setShowsAll] = useState(false);
  const loss = review?.loss;
  const lit = looksAhead && count === loss?.index ? lossHighlights(loss, showsAll) : undefined;
  const move = moves[looksAhead ? count : count - 1];
  const pointing = looksAhead ? { faults: move && [move] } : { pointer: move };
  const [grid, setGrid] = useState<BoardGrid>();
  useLayoutEffect(() => grid && move && follow(grid, move), [grid, move]);

  const frame = useRef<HTMLDivElement>(null);
  const width = useSize(frame)?.width;
  const shape = { rows: game.rows, cols: game.cols, totals: Boolean(game.row_totals) };
  const height = innerHeight - TAKEN_HEIGHT;
  const fit = width ? fitBoard(shape, { width, height }, LARGEST_CELL) : undefined;
  const upright = fit?.upright ?? false;

  // The clock renders every frame; the board only when a move is made.
  const board = useMemo(
    () =>
      fit && (
        <BoardView
          {...positionAfter(reel, count)}
          {...fit}
          highlights={lit ?? pointing}
          label="Replay"
          onGrid={setGrid}
          isSolved={game.status === "won" && count === moves.length}
          showZeros={!opensCells(variant)}
        />
      ),
    [reel, review, count, looksAhead, showsAll, upright, fit?.cellSize],
  );
  const show = (index: number) => {
    playback.stopAt(index);
    frame.current?.scrollIntoView({ block: "nearest" });
  };

  return (
    <div class="page game" data-wide={game.cols > WIDE_COLS || undefined}>
      <Heading game={game} />
      <div class="game-stage" data-long={Math.max(game.rows, game.cols) > LONG_SIDE || undefined}>
        <div ref={frame} class="board-frame">
          {board}
        </div>
        {moves.length > 0 && <Transport {...{ reel, review, playback, looksAhead, upright }} />}
      </div>
      <div class="stack game-notes">
        {loss && (
          <LossCard {...{ loss, upright, lit, showsAll }} onShowAll={setShowsAll} onShow={show} />
        )}
        <Outcome game={game} variant={variant} />
        <ReviewCard reviewing={reviewing} moments={moments} reel={reel} onShow={show} />
      </div>
    </div>
  );
}
