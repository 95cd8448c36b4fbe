/** Two racers' replays on one clock, opening at the moment that decided between them. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { BoardView } from "../../board/BoardView";
import { scaleIn } from "../../board/fit";
import type { Shape } from "../../board/model";
import { gamePath } from "../../game/sync/server";
import { useSize } from "../../lib/dom";
import { formatTime } from "../../lib/format";
import { t } from "../../lib/words";
import { useResource } from "../../state/useResource";
import { findVariant, opensCells } from "../../state/variants";
import { Button, IconButton } from "../../ui/Button";
import { Loaded } from "../../ui/States";
import { Reel, type Replay } from "../game/reel";
import { positionAfter } from "../game/scene";
import { type Decision, decisionOf } from "./decision";
import { racePath } from "./following";
import { Name } from "./Lanes";
import { byPlace, isMe } from "./racers";
import type { Race, Racer } from "./useRace";

/** A longer race is played back faster. */
const LONGEST_PLAYBACK_MS = 60_000;
const TICK_MS = 50;
const [LEAST_CELL, LARGEST_CELL] = [13, 32];
/** The gap between the boards and their frames, in pixels. */
const BETWEEN = 28;

interface Side {
  racer: Racer;
  replay: Replay;
}

/** The viewer and their best rival, or else the first two. The better comes first. */
function pairIn({ players }: Race) {
  const played = players.filter((each) => each.game || each.pacer).toSorted(byPlace);
  const mine = played.find(isMe) ?? played[0];
  const rival = played.find((each) => each !== mine);
  return played.filter((each) => each === mine || each === rival);
}

async function loadSides(race: Race, pair: Racer[]) {
  const replayOf = (id: string) => unwrap(api.GET("/api/v1/games/{id}/replay/", gamePath(id)));
  const anyId = pair.find((each) => each.game)?.game ?? "";
  const any = replayOf(anyId);
  const pacerReplay = async ({ status }: Racer): Promise<Replay> => {
    const asked = unwrap(api.GET("/api/v1/races/{id}/pacer/replay/", racePath(race.id)));
    const [{ game, first_board }, { moves }] = await Promise.all([any, asked]);
    return { game: { ...game, status, elapsed_ms: moves.at(-1)?.at_ms ?? 0 }, first_board, moves };
  };
  const sideOf = async (racer: Racer) => ({
    racer,
    replay: await (racer.game === anyId
      ? any
      : racer.game
        ? replayOf(racer.game)
        : pacerReplay(racer)),
  });
  const [sides, shape] = await Promise.all([
    Promise.all(pair.map(sideOf)),
    findVariant(race.variant)?.shaped
      ? unwrap(api.GET("/api/v1/games/{id}/shape/", gamePath(anyId)))
      : undefined,
  ]);
  return { sides: sides as [Side, Side], shape };
}

function reasonFor({ by }: Decision, winner: Racer, loser: Racer) {
  const who = by === "lead" ? winner : loser;
  return isMe(who) ? t(`race-you-${by}`) : t(`race-they-${by}`, { name: who.username });
}

function Board(props: Side & { ms: number; shape?: Shape; cellSize: number; opens: boolean }) {
  const { racer, replay, ms, shape, cellSize, opens } = props;
  const { game, moves } = replay;
  const count = moves.findLastIndex(({ at_ms }) => at_ms <= ms) + 1;
  const reel = useMemo(() => new Reel(replay), [replay]);
  // The clock renders often; the board only when a move is made.
  const drawn = useMemo(
    () => (
      <BoardView
        {...positionAfter(reel, count, shape)}
        label={t("race-board-of", { name: racer.username })}
        upright={false}
        cellSize={cellSize}
        showZeros={!opens}
        isSolved={game.status === "won" && count === moves.length}
        highlights={{ pointer: moves[count - 1] }}
      />
    ),
    [reel, count, cellSize],
  );
  return (
    <figure>
      <figcaption data-mine={isMe(racer)}>
        <Name username={racer.username} isMine={isMe(racer)} />
      </figcaption>
      {drawn}
    </figure>
  );
}

function Replays({ sides, shape }: { sides: [Side, Side]; shape?: Shape }) {
  const [winner, loser] = sides;
  const variant = findVariant(winner.replay.game.variant);
  const opens = !variant || opensCells(variant);
  const isDraw = winner.racer.place === loser.racer.place;
  const decision = useMemo(
    () => (isDraw ? undefined : decisionOf(winner.replay, loser.replay, opens)),
    [sides],
  );
  const lastMoves = sides.map(({ replay }) => replay.moves.at(-1)?.at_ms ?? 0);
  const length = Math.max(1, decision?.atMs ?? 0, ...lastMoves);
  const [ms, setMs] = useState(decision?.atMs ?? length);
  const [isRunning, setRunning] = useState(false);
  const isPlaying = isRunning && ms < length;
  useEffect(() => {
    if (!isPlaying) return setRunning(false);
    const step = TICK_MS * Math.max(1, length / LONGEST_PLAYBACK_MS);
    const timer = setInterval(() => setMs((now) => Math.min(length, now + step)), TICK_MS);
    return () => clearInterval(timer);
  }, [isPlaying]);
  const toggle = () => {
    if (ms >= length) setMs(0);
    setRunning(!isPlaying);
  };

  const frame = useRef<HTMLDivElement>(null);
  const width = useSize(frame)?.width ?? 0;
  const blank = {
    board: winner.replay.first_board,
    shape,
    rowTotals: winner.replay.game.row_totals,
  };
  const cellIn = (room: number) => Math.floor(scaleIn({ width: room, height: Infinity }, blank));
  const beside = cellIn((width - BETWEEN) / 2);
  // Boards that would be too small beside each other go one above the other.
  const cellSize = Math.min(
    LARGEST_CELL,
    beside < LEAST_CELL ? cellIn(width - BETWEEN / 2) : beside,
  );
  return (
    <>
      <div class="race-transport">
        <IconButton
          kind="primary"
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? t("race-pause") : t("race-play")}
          onClick={toggle}
        />
        <input
          type="range"
          aria-label={t("race-moment")}
          aria-valuetext={formatTime(ms)}
          max={length}
          step="any"
          value={ms}
          onInput={(event) => setMs(event.currentTarget.valueAsNumber)}
        />
        <span class="numeric">{formatTime(ms)}</span>
      </div>
      {decision && (
        <Button
          kind="quiet"
          class="race-decision"
          onClick={() => {
            setRunning(false);
            setMs(decision.atMs);
          }}
        >
          {t("race-decided", { time: formatTime(decision.atMs) })}{" "}
          {reasonFor(decision, winner.racer, loser.racer)}
        </Button>
      )}
      <div class="race-boards" ref={frame}>
        {width > 0 &&
          sides.map((side) => (
            <Board key={side.racer.username} {...side} {...{ ms, shape, cellSize, opens }} />
          ))}
      </div>
    </>
  );
}

function Pair({ race, pair }: { race: Race; pair: Racer[] }) {
  const loaded = useResource(() => loadSides(race, pair), [race.id]);
  return (
    <section class="card stack" aria-label={t("race-replays")}>
      <Loaded resource={loaded}>{(data) => <Replays {...data} />}</Loaded>
    </section>
  );
}

export function SideBySide({ race }: { race: Race }) {
  const pair = pairIn(race);
  return pair.length === 2 ? <Pair {...{ race, pair }} /> : null;
}
