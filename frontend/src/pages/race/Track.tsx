import { useState } from "preact/hooks";
import type { Game } from "../../api/types";
import type { Session } from "../../game/session";
import { giveUp } from "../../game/sync/ongoing";
import { formatTime } from "../../lib/format";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { GameTable } from "../play/PlayPage";
import { ResultCard } from "../play/result/ResultCard";
import { Deadline, Lanes } from "./Lanes";
import { RaceNow } from "./RaceNow";
import { isMe, ordinal } from "./racers";
import type { Watched } from "./useRace";

function Progress({ watched, session }: { watched: Watched; session?: Session }) {
  const [isAsking, setAsking] = useState(false);
  const race = watched.race.value;
  const note = watched.error.value ? (
    <strong role="alert">Connection lost. Reconnecting…</strong>
  ) : (
    <Deadline race={race}>{race?.rated ? "Rated race" : "Unrated race"}</Deadline>
  );
  return (
    <Lanes lanes={race?.players.map((each) => ({ ...each, isMine: isMe(each) })) ?? []} note={note}>
      <Button kind="quiet" disabled={!session?.isLive} onClick={() => setAsking(true)}>
        Give up
      </Button>
      {isAsking && session && (
        <Confirm
          title="Give up this race?"
          action="Give up"
          onConfirm={() => giveUp(session)}
          onClose={() => setAsking(false)}
        >
          {race?.quick ? "It counts as a loss." : "You are placed by how far you have come."}
        </Confirm>
      )}
    </Lanes>
  );
}

function Finished({ watched, game }: { watched: Watched; game: Game }) {
  const race = watched.race.value;
  const me = race?.players.find(isMe);
  const cleared = me?.place === 1 ? "You won the race" : "You cleared the board";
  return (
    <ResultCard
      status={game.status}
      heading={game.status === "won" ? cleared : undefined}
      note="The result follows when everyone has finished."
      figures={{
        Time: game.result && formatTime(game.result.time_ms),
        Place: me?.place && ordinal(me.place),
      }}
    >
      {race?.quick && <RaceNow kind={race} label="New rival" />}
    </ResultCard>
  );
}

/** The player's own board, under everyone's progress. */
export function Track({ watched, gameId }: { watched: Watched; gameId: string }) {
  return (
    <GameTable
      gameId={gameId}
      panel={(session) => <Progress {...{ watched, session }} />}
      result={({ game }) => <Finished {...{ watched, game }} />}
    />
  );
}
