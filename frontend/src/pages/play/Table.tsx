import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { BoardView, shapeOf } from "../../board/BoardView";
import { fitBoard } from "../../board/fit";
import type { BoardGrid } from "../../board/grid";
import { type Address, addressLike, levelOf } from "../../game/address";
import { useZoom } from "../../input/useZoom";
import { useSize } from "../../lib/useSize";
import { useTitle } from "../../lib/useTitle";
import { boardName, findVariant, opensCells } from "../../state/variants";
import { Button } from "../../ui/Button";
import { Loading } from "../../ui/States";
import { Caption, DelayNotice } from "./Caption";
import { Counters } from "./Counters";
import { HintPanel } from "./HintPanel";
import { kindInPlay } from "./Picker";
import { blankPosition, positionOf } from "./position";
import { Result } from "./Result";
import { Stopped } from "./Stopped";
import { Tools } from "./Tools";
import { useGame } from "./useGame";
import { useHint } from "./useHint";
import { useInput } from "./useInput";

const LARGEST_FITTED_CELL = 46;
/** On a phone the board is centred, so a caption under it needs twice its own height to spare. */
const SPARE_FOR_CAPTION = 190;

/** One board, with its counters, tools and messages. */
export function Table({ address }: { address: Address }) {
  const { session, error, delay, awaitsStart, isOneOfAKind, start, retry, next } = useGame(address);
  const game = session?.game;
  const variant = session?.variant ?? findVariant(address.variant ?? "");
  const name = variant ? boardName(variant.name, game?.level ?? address.level ?? "") : "Play";
  useTitle(name);

  const roomRef = useRef<HTMLDivElement>(null);
  const room = useSize(roomRef);
  const position = session ? positionOf(session) : blankPosition(address);
  const fit = position && room && fitBoard(shapeOf(position), room, LARGEST_FITTED_CELL);
  const [grid, setGrid] = useState<BoardGrid>();
  const zoom = useZoom(grid, fit?.cellSize ?? LARGEST_FITTED_CELL);
  const lines = position && (fit?.upright ? position.board[0]?.length : position.board.length);
  const isCrowded = !room || room.height - (lines ?? 0) * zoom.cellSize < SPARE_FOR_CAPTION;
  const hint = useHint(session);
  useInput(grid, session);

  useEffect(() => {
    if (session) kindInPlay.value = addressLike(session.game);
  }, [session]);

  // On a phone the result takes room from the board, and the mine that was hit must stay in view.
  useLayoutEffect(() => {
    grid?.root.querySelector("[data-face=hit]")?.scrollIntoView({ block: "nearest" });
  }, [game?.status]);

  const focusBoard = (byKeyboard: boolean) => byKeyboard && grid?.moveCursor(grid.cursor, true);
  const onNext = (byKeyboard: boolean) => {
    focusBoard(byKeyboard);
    next();
  };

  return (
    <div class="stage" style={{ "--room": room && `${room.height}px` }}>
      <h1 class="visually-hidden">{name}</h1>
      <div class="room" ref={roomRef} />
      {error ? (
        <Stopped {...{ error, game, isOneOfAKind }} onRetry={retry} />
      ) : (
        <div class="table">
          <div class="hud">
            <Counters
              session={session}
              mines={levelOf(address)?.mines ?? address.mines}
              isLit={hint.shown?.hint.reasons.some((reason) => reason.kind === "total")}
            />
            <Tools
              {...{ session, variant, onNext, zoom }}
              nextAbandons={!isOneOfAKind}
              hintIsOpen={hint.shown?.answered === false}
              onHint={hint.press}
            />
          </div>
          <div
            class={game?.result ? "field-of-play" : "field-of-play playable"}
            aria-busy={!session && !awaitsStart}
          >
            {position && fit && variant ? (
              <BoardView
                {...position}
                label={name}
                upright={fit.upright}
                cellSize={zoom.cellSize}
                showZeros={!opensCells(variant)}
                isSolved={game?.status === "won"}
                highlights={hint.shown?.highlights}
                onGrid={setGrid}
              />
            ) : (
              <Loading />
            )}
            {awaitsStart && (
              <div class="gate card">
                <Button kind="primary" icon="play" onClick={(event) => onNext(event.detail === 0)}>
                  Start
                </Button>
                The clock starts when the clues appear.
              </div>
            )}
            <DelayNotice cause={delay} game={game} />
          </div>
          <div class="messages" aria-live="polite">
            {session && game?.result ? (
              <Result
                {...{ game, onNext }}
                result={game.result}
                variant={session.variant}
                onRetry={isOneOfAKind && !address.game ? start : undefined}
              />
            ) : hint.shown && grid ? (
              <HintPanel {...hint.shown} grid={grid} onAnswer={hint.press} onClose={hint.close} />
            ) : (
              variant && <Caption {...{ session, variant, isCrowded }} />
            )}
          </div>
        </div>
      )}
    </div>
  );
}
