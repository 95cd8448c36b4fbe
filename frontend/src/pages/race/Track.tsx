import { useState } from "preact/hooks";
import type { Game } from "../../api/types";
import type { Session } from "../../game/session";
import { giveUp } from "../../game/sync/ongoing";
import { formatTime } from "../../lib/format";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { GameTable } from "../play/PlayPage";
import { ResultCard } from "../play/result/ResultCard";
import { Lanes } from "./Lanes";
import { isMe, ordinal } from "./racers";
import type { Watched } from "./useRace";

function Progress({ watched, session }: { watched: Watched; session?: Session }) {
  const [isAsking, setAsking] = useState(false);
  const players = watched.race.value?.players ?? [];
  return (
    <Lanes
      lanes={players.map((each) => ({ ...each, isMine: isMe(each) }))}
      isCutOff={Boolean(watched.error.value)}
    >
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
          You are placed by how far you have come.
        </Confirm>
      )}
    </Lanes>
  );
}

function Finished({ watched, game }: { watched: Watched; game: Game }) {
  const me = watched.race.value?.players.find(isMe);
  return (
    <ResultCard
      status={game.status}
      note="The places and the replays follow when everyone has finished."
      figures={{
        Time: game.result && formatTime(game.result.time_ms),
        Place: me?.place && ordinal(me.place),
      }}
    >
      {null}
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
