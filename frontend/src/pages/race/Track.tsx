import { useState } from "preact/hooks";
import type { Game } from "../../api/types";
import type { Session } from "../../game/session";
import { giveUp } from "../../game/sync/ongoing";
import { formatTime } from "../../lib/format";
import { t } from "../../lib/words";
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
    <strong role="alert">{t("race-reconnecting")}</strong>
  ) : (
    <Deadline race={race}>{race?.rated ? t("race-is-rated") : t("race-is-unrated")}</Deadline>
  );
  return (
    <Lanes lanes={race?.players.map((each) => ({ ...each, isMine: isMe(each) })) ?? []} note={note}>
      <Button kind="quiet" disabled={!session?.isLive} onClick={() => setAsking(true)}>
        {t("race-give-up")}
      </Button>
      {isAsking && session && (
        <Confirm
          title={t("race-give-up-title")}
          action={t("race-give-up")}
          onConfirm={() => giveUp(session)}
          onClose={() => setAsking(false)}
        >
          {race?.quick ? t("race-give-up-quick") : t("race-give-up-friends")}
        </Confirm>
      )}
    </Lanes>
  );
}

function Finished({ watched, game }: { watched: Watched; game: Game }) {
  const race = watched.race.value;
  const me = race?.players.find(isMe);
  const cleared = me?.place === 1 ? t("race-won") : t("race-cleared");
  return (
    <ResultCard
      status={game.status}
      heading={game.status === "won" ? cleared : undefined}
      note={t("race-result-follows")}
      figures={{
        [t("race-your-time")]: game.result && formatTime(game.result.time_ms),
        [t("race-your-place")]: me?.place && ordinal(me.place),
      }}
    >
      {race?.quick && <RaceNow kind={race} label={t("race-new-rival")} />}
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
