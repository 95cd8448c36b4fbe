import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardApi } from "../../../board/api";
import { BoardView } from "../../../board/BoardView";
import { fitBoard, heightOf } from "../../../board/fit";
import { type Address, addressLike, levelOf } from "../../../game/address";
import { isInRace } from "../../../game/rules/moves";
import type { Session } from "../../../game/session";
import type { Dealer } from "../../../game/sync/dealer";
import { useZoom } from "../../../input/useZoom";
import { useSize, useTitle } from "../../../lib/dom";
import { boardName, findVariant, opensCells } from "../../../state/variants";
import { Loading } from "../../../ui/States";
import { kindInPlay } from "../choosing/Picker";
import { HintPanel } from "../help/HintPanel";
import { TutorPanel, useTutor } from "../help/Tutor";
import { useHint } from "../help/useHint";
import { Result } from "../result/Result";
import { Counters } from "../tools/Counters";
import { Tools } from "../tools/Tools";
import { Banner } from "./Banner";
import { Caption } from "./Caption";
import { Gates } from "./Gates";
import { blankPosition, faultsOf, positionOf } from "./position";
import { Stopped } from "./Stopped";
import { useGame } from "./useGame";
import { useFocusHandover, useInput } from "./useInput";
import { usePause } from "./usePause";
import "./play.css";
import "./panel.css";
import "./compact.css";

const LARGEST_FITTED_CELL = 46;
/** On a phone the board is centred, so a caption under it needs twice its own height to spare. */
const SPARE_FOR_CAPTION = 190;

export interface Onward {
  next: (byKeyboard: boolean) => void;
  /** Puts the dealer's present game on the table again. */
  reopen: () => void;
}

/** What a page that seats a player at its own table adds to it. */
export interface Host {
  /** Drawn above the board, and takes room from it. */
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

/** One board, with its counters, tools and messages. */
export function Table({ address, dealer, isRace, ...host }: Props) {
  const play = useGame(address, dealer);
  const { seat, session, error, delay, awaitsStart, isOneOfAKind } = play;
  const game = session?.game;
  const variant = session?.variant ?? findVariant(address.variant ?? "");
  const name = variant ? boardName(variant.name, game?.level ?? address.level ?? "") : "Play";
  const place = session?.place;
  const tryAgain = play.wayToTryAgain(place?.board.puzzle ?? game?.result?.puzzle);
  useTitle(place?.board.title ?? name);

  const roomRef = useRef<HTMLDivElement>(null);
  const room = useSize(roomRef);
  const position = session ? positionOf(session) : blankPosition(address);
  const fit = position && room && fitBoard(position, room, LARGEST_FITTED_CELL);
  const [board, setBoard] = useState<BoardApi>();
  const zoom = useZoom(board, fit?.cellSize ?? LARGEST_FITTED_CELL);
  const drawn = fit && { upright: fit.upright, cellSize: zoom.cellSize };
  const isCrowded = !drawn || room.height - heightOf(position, drawn) < SPARE_FOR_CAPTION;
  const hint = useHint(session, Boolean(fit?.upright));
  const tutor = useTutor(isOneOfAKind ? undefined : session);
  const hasClock = !place;
  // A race's game can also be opened by its own address.
  const hasAids = !isRace && !(game && isInRace(game));
  const pausing = usePause(session, hasClock && hasAids);
  useInput(awaitsStart ? undefined : board, seat);

  useEffect(() => {
    if (session) kindInPlay.value = { ...addressLike(session.game), level: session.game.level };
  }, [session]);

  // On a phone the result takes room from the board, and what went wrong must stay in view.
  useLayoutEffect(() => {
    if (game?.status === "lost") board?.bringIntoView(faultsOf(game));
  }, [game?.status, board]);

  const withFocus = useFocusHandover(board, session?.isLive ? session : undefined);
  const onNext = withFocus((place || isRace) && tryAgain ? tryAgain : play.next);

  const message = () => {
    if (session && game?.result) {
      return (
        host.result?.(session, { next: onNext, reopen: play.retry }) ?? (
          <Result
            {...{ game, place, onNext }}
            result={game.result}
            variant={session.variant}
            onTryAgain={tryAgain}
          />
        )
      );
    }
    if (game?.paused) return null;
    if (hint.shown && board) {
      return <HintPanel {...hint.shown} board={board} onAnswer={hint.press} onClose={hint.close} />;
    }
    if (tutor) return <TutorPanel {...tutor} isCrowded={isCrowded} />;
    return variant && <Caption {...{ session, variant, isCrowded }} />;
  };

  return (
    <div class="stage" style={{ "--room": room && `${room.height}px` }}>
      <h1 class="visually-hidden">{name}</h1>
      <Banner session={session}>{host.panel?.(session)}</Banner>
      <div class="room" ref={roomRef} />
      {error ? (
        (host.stopped?.(error, play.retry) ?? (
          <Stopped {...{ error, game, address }} onRetry={play.retry} />
        ))
      ) : (
        <div class="table">
          <div class="hud">
            <Counters
              {...{ session, hasClock }}
              mines={levelOf(address)?.mines ?? address.mines}
              isLit={hint.shown?.hint.reasons.some((reason) => reason.kind === "total")}
            />
            <Tools
              {...{ seat, variant, zoom }}
              next={isRace ? undefined : { givesUp: play.nextGivesUp, go: onNext }}
              {...(hasAids && {
                hint: { isOpen: hint.shown?.answered === false, press: hint.press },
                pausing: hasClock ? pausing : undefined,
              })}
            />
          </div>
          <div
            class={game?.result ? "field-of-play" : "field-of-play playable"}
            aria-busy={!session && !awaitsStart}
            data-paused={game?.paused}
          >
            {drawn && variant ? (
              <BoardView
                {...position}
                {...drawn}
                label={name}
                showZeros={!opensCells(variant)}
                isSolved={game?.status === "won"}
                highlights={hint.shown?.highlights ?? tutor?.highlights}
                onReady={setBoard}
              />
            ) : (
              <div class="no-board">{!awaitsStart && !delay && <Loading />}</div>
            )}
            <Gates
              key={game?.id}
              {...{ address, game, delay, awaitsStart, withFocus }}
              isGivenUp={session?.isGivenUp.value}
              onStart={play.next}
              onResume={pausing.resume}
            />
          </div>
          <div class="messages" aria-live="polite">
            {message()}
          </div>
        </div>
      )}
    </div>
  );
}
