import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../api/errors";
import type { BoardApi } from "../../../board/api";
import { BoardView } from "../../../board/BoardView";
import { SMALLEST_CELL } from "../../../board/fit";
import { findCells } from "../../../board/model";
import { describeOpened } from "../../../coach/words";
import { type Address, addressLike } from "../../../game/address";
import { isInRace } from "../../../game/rules/moves";
import type { Session } from "../../../game/session";
import type { Dealer } from "../../../game/sync/dealer";
import { useZoom } from "../../../input/useZoom";
import { useTitle } from "../../../lib/dom";
import { t } from "../../../lib/words";
import { doorOfBoard } from "../../../shell/Header";
import { player } from "../../../state/player";
import { boardName, findVariant, opensCells } from "../../../state/variants";
import { Loading } from "../../../ui/States";
import { attend, toast } from "../../../ui/Toast";
import { kindInPlay } from "../choosing/Picker";
import { HintPanel } from "../help/HintPanel";
import { SlipPanel, useSlip } from "../help/Slip";
import { TutorPanel, useTutor } from "../help/Tutor";
import { useHint } from "../help/useHint";
import { useObvious } from "../help/useObvious";
import { Result, useSolve } from "../result/Result";
import type { Onward } from "../result/ResultCard";
import { Tools } from "../tools/Tools";
import { Caption } from "./Caption";
import { DelayNotice, Gates } from "./Gates";
import { Headline } from "./Headline";
import { blankPosition, faultsOf, isPuzzleAt, positionOf } from "./position";
import { Dock, Stage, useStage } from "./Stage";
import { Stopped } from "./Stopped";
import { useGame } from "./useGame";
import { useFocusHandover, useInput } from "./useInput";
import { usePause } from "./usePause";

/** What a page that seats a player at its own table adds to it. */
export interface Host {
  /** Drawn above the board. Its height must not change. */
  panel?: (session: Session | undefined) => ComponentChildren;
  /** Stands in for the result card. */
  result?: (session: Session, onward: Onward) => ComponentChildren;
  /** Explains the errors that only its own dealer throws. */
  stopped?: (error: unknown, retry: () => void) => ComponentChildren;
}

interface Props extends Host {
  address: Address;
  dealer: Dealer;
  isRace?: boolean;
}

/** Tells screen readers what each move has opened. */
function Opened({ session, turned }: { session: Session; turned: boolean }) {
  const { board } = session.view.value;
  const before = useRef(board);
  const [words, setWords] = useState("");
  useEffect(() => {
    const opened = describeOpened(before.current, board, turned);
    if (opened) setWords(opened);
    before.current = board;
  }, [board]);
  return (
    <p class="visually-hidden opened" aria-live="polite">
      {words}
    </p>
  );
}

/** One board, with the line above it and its dock of messages and tools. */
export function Table({ address, dealer, isRace, ...host }: Props) {
  const play = useGame(address, dealer);
  const { seat, session, error, delay, awaitsStart, isOneOfAKind } = play;
  const game = session?.game;
  const variant = session?.variant ?? findVariant(address.variant ?? "");
  const name = variant ? boardName(variant.name, game?.level ?? address.level) : t("play-play");
  const place = session?.place;
  const title = place?.board.title || session?.shape?.title || name;
  const tryAgain = play.wayToTryAgain(place?.board.puzzle ?? game?.result?.puzzle);
  useTitle(title);

  // A race's game can also be opened by its own address.
  const hasAids = !isRace && !(game && isInRace(game));
  const isPuzzle = isPuzzleAt(address, session);
  const isMine = session?.isPractice || game?.player.username === player.value?.username;
  const puzzle = isPuzzle && hasAids && isMine ? session : undefined;

  const unspoilt = session ? positionOf(session, true) : blankPosition(address);
  const stage = useStage(unspoilt, isPuzzle);
  const [board, setBoard] = useState<BoardApi>();
  const zoom = useZoom(board, stage.fit?.cellSize ?? SMALLEST_CELL);
  const turned = Boolean(stage.fit?.upright);
  const hint = useHint(session, turned);
  const slip = useSlip(puzzle, stage.fit?.upright);
  const solve = useSolve(puzzle);
  const finishObvious = useObvious(puzzle, Boolean(hint.shown));
  const tutor = useTutor(isOneOfAKind ? undefined : session);
  const pausing = usePause(session, hasAids && !place);
  const position = session && game?.result && !slip ? positionOf(session, false) : unspoilt;
  const explanation = hint.shown ?? slip?.missed;
  const guesses = solve && { faults: solve.guesses };
  useInput(awaitsStart ? undefined : board, seat);

  useEffect(() => {
    if (session) kindInPlay.value = { ...addressLike(session.game), level: session.game.level };
    // Between two boards of a collection, the door stays lit.
    if (!session && !address.variant) return;
    const usual = (game ?? address).daily ? "daily" : "play";
    const isListed = place || session?.design || game?.source === "own_layout";
    doorOfBoard.value = isListed ? "puzzles" : usual;
  }, [session]);

  // A board that scrolls may have what went wrong out of view.
  useLayoutEffect(() => {
    if (position && game?.status === "lost") board?.bringIntoView(faultsOf(position));
  }, [game?.status, board]);

  const withFocus = useFocusHandover(board, session?.isLive ? session : undefined);
  // The mine of a slip has been shown, and need not be remembered.
  const found = slip && game ? findCells(game.board, "X") : [];
  const onward = {
    next: withFocus((place || isRace) && tryAgain ? tryAgain : play.next),
    carryOn: withFocus(() => attend(play.carryOn(found)).catch((error) => toast(messageOf(error)))),
  };

  const message = () => {
    if (slip) return <SlipPanel {...slip} board={board} onCarryOn={onward.carryOn} />;
    if (session && game?.result) {
      return (
        host.result?.(session, onward) ?? (
          <Result
            {...{ game, place, onward, tryAgain, isPuzzle, isMine, solve }}
            result={game.result}
            variant={session.variant}
            design={session.design}
          />
        )
      );
    }
    if (game?.paused) return null;
    if (hint.shown && board)
      return <HintPanel {...hint.shown} board={board} onClose={hint.close} />;
    if (tutor) return <TutorPanel {...tutor} />;
    return variant && <Caption {...{ session, variant }} />;
  };

  const tools = (
    <Tools
      {...{ seat, variant, zoom, isPuzzle }}
      hasSlipped={Boolean(slip)}
      next={isRace ? undefined : { givesUp: play.nextGivesUp, go: onward.next }}
      hint={hasAids && !address.practice ? hint : undefined}
      pausing={hasAids && !place ? pausing : undefined}
      finishObvious={puzzle && !game?.ranked ? finishObvious : undefined}
    />
  );

  return (
    <>
      <h1 class="visually-hidden">{title}</h1>
      {host.panel?.(session)}
      <Stage {...stage} isBeside={stage.isBeside && !error}>
        <Headline
          {...{ address, session, isRace }}
          isTotalLit={explanation?.hint.reasons.some(({ kind }) => kind === "total")}
        />
        {error ? (
          (host.stopped?.(error, play.retry) ?? (
            <Stopped {...{ error, game, address }} onRetry={play.retry} />
          ))
        ) : (
          <>
            <div
              class={game?.result ? "field-of-play" : "field-of-play playable"}
              aria-busy={!session && !awaitsStart}
              data-paused={game?.paused}
              data-status={game?.status}
            >
              {position && stage.fit && variant ? (
                <BoardView
                  {...position}
                  upright={turned}
                  cellSize={zoom.cellSize}
                  label={name}
                  showZeros={!opensCells(variant)}
                  isSolved={game?.status === "won"}
                  highlights={explanation?.highlights ?? tutor?.highlights ?? guesses}
                  onReady={setBoard}
                />
              ) : (
                <div class="no-board">{!awaitsStart && !delay && <Loading />}</div>
              )}
              <Gates
                key={game?.id}
                {...{ address, game, delay, awaitsStart, withFocus }}
                onStart={play.next}
                onResume={pausing.resume}
              />
            </div>
            <Dock tools={tools}>
              <DelayNotice {...{ address, game, delay }} isGivenUp={session?.isGivenUp.value} />
              <div aria-live="polite">{message()}</div>
            </Dock>
            {session && <Opened key={game?.id} {...{ session, turned }} />}
          </>
        )}
      </Stage>
    </>
  );
}
