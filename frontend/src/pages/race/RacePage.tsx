import { useComputed, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { api } from "../../api/client";
import { canRetry } from "../../api/errors";
import { isRacing } from "../../game/sync/ongoing";
import { useTitle } from "../../lib/dom";
import { gradeName } from "../../lib/format";
import { t } from "../../lib/words";
import { notedRace, noteRace } from "../../state/race";
import { boardName } from "../../state/variants";
import { LinkButton } from "../../ui/Button";
import { Failure, Loading } from "../../ui/States";
import { racePath } from "./following";
import { Lobby } from "./Lobby";
import { Places } from "./Places";
import { isDone, isMe } from "./racers";
import { SideBySide } from "./SideBySide";
import { Track } from "./Track";
import { useRace, type Watched } from "./useRace";
import "./race.css";

function Sidelines({ watched }: { watched: Watched }) {
  useTitle(t("race-title"));
  const [race, error] = [watched.race.value, watched.error.value];
  if (error && !(race && canRetry(error))) {
    return (
      <Failure error={error} title={t("race-failed")}>
        <LinkButton href="/races">{t("race-find-another")}</LinkButton>
      </Failure>
    );
  }
  if (!race) return <Loading />;
  const hasStarted = race.status === "running" || race.status === "finished";
  const isFinished = race.status === "finished";
  const isSettled = race.starts_at || !race.quick;
  const facts = [
    boardName(race.variant, race.level),
    race.grade && gradeName(race.grade),
    isSettled && (race.rated ? t("race-rated") : t("race-unrated")),
  ];
  return (
    <div class={isFinished ? "page race-result" : "page narrow"}>
      <header>
        <h1>{t("race-title")}</h1>
        <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
      </header>
      {Boolean(error) && (
        <p class="race-failure" role="alert">
          {t("race-reconnecting")}
        </p>
      )}
      {hasStarted ? <Places race={race} /> : <Lobby race={race} onAnswer={watched.accept} />}
      {isFinished && <SideBySide race={race} />}
    </div>
  );
}

/** Nobody should be paired with a player who has gone, and lose them a race that they never saw. */
function useStopWaitingOnLeaving({ race, error }: Watched) {
  useEffect(() => {
    const stop = () => {
      const last = race.peek();
      // Out of touch, the race may have begun, and then a reload would give it up.
      if (error.peek() || !(last?.pacer_at && last.players.some(isMe))) return;
      const request = { ...racePath(last.id), keepalive: true };
      api.POST("/api/v1/races/{id}/leave/", request).catch(() => {});
    };
    addEventListener("pagehide", stop);
    return () => {
      removeEventListener("pagehide", stop);
      stop();
    };
  }, []);
}

function useWayBack({ race }: Watched) {
  useSignalEffect(() => {
    if (!race.value) return;
    const { id, status, quick, players } = race.value;
    const me = players.find(isMe);
    const isLobby = status === "waiting";
    if (me && !isDone(me) && !(isLobby && quick)) noteRace({ id, isLobby });
    else if (notedRace()?.id === id) noteRace();
  });
}

function OneRace({ id }: { id: string }) {
  const watched = useRace(id);
  useStopWaitingOnLeaving(watched);
  useWayBack(watched);
  const gameId = useComputed(() => {
    const race = watched.race.value;
    const hasGivenUp = race?.players.find(isMe)?.status === "abandoned";
    return race?.status === "running" && !hasGivenUp ? race.game : null;
  }).value;
  const isInIt = useComputed(() => {
    const race = watched.race.value;
    return Boolean(race?.players.some(isMe) && ["countdown", "running"].includes(race.status));
  }).value;
  useEffect(() => {
    isRacing.value = isInIt;
    return () => {
      isRacing.value = false;
    };
  }, [isInIt]);
  return gameId ? <Track {...{ watched, gameId }} /> : <Sidelines watched={watched} />;
}

export default function RacePage() {
  const id = useRoute().params.id ?? "";
  return <OneRace key={id} id={id} />;
}
