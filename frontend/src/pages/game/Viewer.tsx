import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Variant } from "../../api/types";
import type { BoardApi } from "../../board/api";
import { BoardView } from "../../board/BoardView";
import { fitBoard } from "../../board/fit";
import { litTargets } from "../../board/highlights";
import type { Shape } from "../../board/model";
import { placeOf } from "../../board/names";
import { useReview } from "../../coach/useReview";
import { useSize } from "../../lib/dom";
import { t } from "../../lib/words";
import { player } from "../../state/player";
import { opensCells } from "../../state/variants";
import { LinkButton } from "../../ui/Button";
import { analysisLink } from "../train/analysis/address";
import { Heading } from "./Heading";
import { LossCard, type LossStep, stepOf } from "./LossCard";
import { momentsOf } from "./moments";
import { Outcome } from "./Outcome";
import { ReviewCard } from "./ReviewCard";
import { Reel, type Replay } from "./reel";
import { lossHighlights, positionAfter } from "./scene";
import { Transport } from "./Transport";
import { usePlayback } from "./usePlayback";

const LARGEST_CELL = 44;
/** The header, the heading and the playback controls. */
const TAKEN_HEIGHT = 310;
/** More columns than this do not fit beside the review at the page's usual width. */
const WIDE_COLS = 20;
/** A longer side than this scrolls within the board, and not with the page. */
const LONG_SIDE = 30;

interface Props {
  replay: Replay;
  variant: Variant;
  shape?: Shape;
}

export function Viewer({ replay, variant, shape }: Props) {
  const { game, moves } = replay;
  const isLost = game.status === "lost";
  const reel = useMemo(() => new Reel(replay), [replay]);
  // A lost game opens on the question that its player came with.
  const playback = usePlayback(reel, isLost ? moves.length - 1 : moves.length);
  const { count, isPlaying } = playback;
  const position = useMemo(() => positionAfter(reel, count, shape), [reel, count]);

  const frame = useRef<HTMLDivElement>(null);
  const width = useSize(frame)?.width;
  // A phone held upright turns a wide board as it did in play, however short the screen is.
  const height = Math.max(innerHeight - TAKEN_HEIGHT, innerHeight > innerWidth ? innerWidth : 0);
  const fit = useMemo(
    () => (width ? fitBoard(position, { width, height }, LARGEST_CELL) : undefined),
    [width, height],
  );
  const turned = fit?.upright ?? false;

  const reviewing = useReview(game.id, fit?.upright);
  const review = reviewing.data;
  const moments = useMemo(() => (review ? momentsOf(review, replay) : []), [review]);
  const looksAhead = !isPlaying && moments.some(({ index }) => index === count);
  const [step, setStep] = useState<LossStep>();
  const [showsAll, setShowsAll] = useState(false);
  const loss = review?.loss;
  // A forced guess makes no drill.
  const isOwnMistake =
    Boolean(loss?.safe.length) && game.player.username === player.value?.username;
  const isAtLoss = loss && looksAhead && count === loss.index;
  const lit = isAtLoss ? lossHighlights(loss, stepOf(loss, step), showsAll, position) : undefined;
  const move = moves[looksAhead ? count : count - 1];
  // A chord risks the cells around its number, and not the number.
  const isRisked = looksAhead && move && move.action !== "chord";
  const highlights = lit ?? (isRisked ? { faults: [move] } : { pointer: move });

  const [board, setBoard] = useState<BoardApi>();
  useLayoutEffect(() => {
    // The mine and any wrong flag come first, until the reader picks a step.
    const [cells, groups] = litTargets(step ? { ...lit, faults: [] } : { ...lit });
    if (lit) board?.bringIntoView(cells, groups);
    else if (move) board?.bringIntoView([move]);
  }, [board, move, isAtLoss, step]);

  // The clock renders every frame; the board only when a move is made.
  const drawn = useMemo(
    () =>
      fit && (
        <BoardView
          {...position}
          {...fit}
          highlights={{ ...highlights, labelled: !isPlaying }}
          label={t("result-replay")}
          onReady={setBoard}
          isSolved={game.status === "won" && count === moves.length}
          showZeros={!opensCells(variant)}
        />
      ),
    [position, review, looksAhead, isPlaying, step, showsAll, fit],
  );
  // The last move leaves nothing to work out.
  const analysed = useMemo(() => {
    const before = positionAfter(reel, Math.max(0, Math.min(count, moves.length - 1)));
    return analysisLink({ ...before, mines: game.mines, game: shape && game.id });
  }, [reel, count]);
  const show = (index: number) => {
    playback.stopAt(index);
    frame.current?.scrollIntoView({ block: "nearest" });
  };

  return (
    <div
      class="page game"
      data-wide={(!shape && game.cols > WIDE_COLS) || undefined}
      data-lost={isLost || undefined}
    >
      <Heading game={game} />
      <div class="game-stage" data-long={Math.max(game.rows, game.cols) > LONG_SIDE || undefined}>
        <div ref={frame} class="board-frame">
          {drawn}
        </div>
        {moves.length > 0 && (
          <Transport
            {...{ reel, review, playback, looksAhead }}
            placeOf={(cell) => (shape ? t("replay-outlined") : placeOf(cell, turned))}
          />
        )}
      </div>
      <div class="stack game-notes">
        {loss && (
          <LossCard
            {...{ loss, position, turned, lit, step, showsAll }}
            onStep={setStep}
            onShowAll={setShowsAll}
            onShow={show}
          />
        )}
        {isOwnMistake && (
          <LinkButton icon="restart" href="/train/mistakes">
            {t("train-drill-mistakes")}
          </LinkButton>
        )}
        {moves.length > 0 && (
          <LinkButton icon="search" href={analysed}>
            {t("replay-analyse")}
          </LinkButton>
        )}
        <Outcome game={game} variant={variant} />
        <ReviewCard reviewing={reviewing} moments={moments} reel={reel} onShow={show} />
      </div>
    </div>
  );
}
