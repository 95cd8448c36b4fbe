import { useEffect, useMemo, useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import type { Game, Schemas } from "../../api/types";
import { startsWithClues } from "../../game/address";
import type { Session } from "../../game/session";
import { type Bookmarks, serverDealer } from "../../game/sync/dealer";
import { gamePath } from "../../game/sync/server";
import { formatTime } from "../../lib/format";
import { rememberVisit, thisVisit } from "../../lib/history";
import { t } from "../../lib/words";
import { useResource } from "../../state/useResource";
import { findVariant, loadVariants, opensCells } from "../../state/variants";
import { Button, LinkButton } from "../../ui/Button";
import { Empty, Loaded } from "../../ui/States";
import { ResultCard } from "../play/result/ResultCard";
import { Table } from "../play/table/Table";
import { type Lane, Lanes } from "./Lanes";
import { paceOf, progressOf } from "./pace";

type Replay = Schemas["Replay"];

const TICK_MS = 200;

function laneOf(game: Game, hasEnded: boolean, progress: number): Lane {
  const hasWon = hasEnded && game.status === "won";
  return {
    username: game.player.username,
    status: hasEnded ? game.status : "playing",
    progress: hasWon ? 1 : progress,
    time_ms: hasWon ? game.elapsed_ms : null,
  };
}

function Progress({ replay, session }: { replay: Replay; session?: Session }) {
  const variant = findVariant(replay.game.variant);
  const opens = !variant || opensCells(variant);
  const pace = useMemo(() => paceOf(replay, opens), [replay, session]);
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const ms = session?.startedAt.value ? session.elapsedMs : -1;
  const symbols = [...(session?.view.value.board ?? replay.first_board).join("")];
  const game = session?.game ?? { ...replay.game, result: null };
  const mine = laneOf(game, Boolean(game.result), progressOf(symbols, game.mines, opens));
  const theirs = laneOf(replay.game, ms >= replay.game.elapsed_ms, pace(ms));
  return <Lanes lanes={[{ ...mine, isMine: true }, theirs]} />;
}

function verdictOn(mine: Game, theirs: Game) {
  const name = theirs.player.username;
  if (mine.status !== "won") return t("race-ghost-unranked");
  if (theirs.status !== "won") return t("race-ghost-cleared", { name });
  const lead = theirs.elapsed_ms - mine.elapsed_ms;
  const time = formatTime(Math.abs(lead));
  return t(lead > 0 ? "race-ghost-ahead" : "race-ghost-behind", { time, name });
}

function headingOf(mine: Game, theirs: Game) {
  if (mine.status !== "won") return undefined;
  const isAhead = theirs.status !== "won" || mine.elapsed_ms < theirs.elapsed_ms;
  return isAhead ? t("race-won") : t("race-ghost-faster");
}

/** A reload goes on with the race, but no game from another visit, with its old clock, stands in. */
const gameOfVisit: Bookmarks = {
  read: () => thisVisit().game,
  write: (_, game) => rememberVisit({ game }),
};

function Against({ replay, puzzle }: { replay: Replay; puzzle: string }) {
  const { variant, level } = replay.game;
  // Clues start the clock as they appear, and a table that knows this waits for Start.
  const address = startsWithClues({ variant }) ? { puzzle, variant, level } : { puzzle };
  return (
    <div class="play">
      <Table
        address={address}
        dealer={serverDealer({ puzzle }, gameOfVisit)}
        isRace
        panel={(session) => <Progress {...{ replay, session }} />}
        result={({ game }, { next }) => (
          <ResultCard
            status={game.status}
            heading={headingOf(game, replay.game)}
            note={verdictOn(game, replay.game)}
            figures={{ [t("race-your-time")]: formatTime(game.elapsed_ms) }}
          >
            <Button kind="primary" onClick={(event) => next(event.detail === 0)}>
              {t("race-ghost-again")}
            </Button>
            <LinkButton href={`/games/${replay.game.id}`}>{t("race-ghost-replay")}</LinkButton>
          </ResultCard>
        )}
      />
    </div>
  );
}

/** The board of a finished game, against that game's progress as it was made. */
export function ReplayRace({ gameId }: { gameId: string }) {
  const replay = useResource(async () => {
    await loadVariants();
    return unwrap(api.GET("/api/v1/games/{id}/replay/", gamePath(gameId)));
  }, [gameId]);
  return (
    <Loaded resource={replay}>
      {(loaded) =>
        loaded.game.source === "carried_on" ? (
          <Empty icon="grid" title={t("race-ghost-half")} />
        ) : loaded.game.result?.puzzle ? (
          <Against replay={loaded} puzzle={loaded.game.result.puzzle} />
        ) : (
          <Empty icon="grid" title={t("race-ghost-boardless")} />
        )
      }
    </Loaded>
  );
}
