import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { canRetry, messageOf } from "../../api/errors";
import { isRacing } from "../../game/sync/ongoing";
import { useTitle } from "../../lib/dom";
import { capitalise } from "../../lib/format";
import { boardName } from "../../state/variants";
import { LinkButton } from "../../ui/Button";
import { Failure, Loading } from "../../ui/States";
import { Lobby } from "./Lobby";
import { Places } from "./Places";
import { isMe } from "./racers";
import { Track } from "./Track";
import { useRace, type Watched } from "./useRace";
import "./race.css";

function Sidelines({ watched }: { watched: Watched }) {
  useTitle("Race");
  const [race, error] = [watched.race.value, watched.error.value];
  if (error && !(race && canRetry(error))) {
    return (
      <Failure error={error} title="That race did not load">
        <LinkButton href="/races">Make a race</LinkButton>
      </Failure>
    );
  }
  if (!race) return <Loading />;
  const hasStarted = race.status === "running" || race.status === "finished";
  return (
    <div class="page narrow">
      <header>
        <h1>Race</h1>
        <p class="muted">
          {boardName(race.variant, race.level)} · {capitalise(race.grade)} · Unranked
        </p>
      </header>
      {Boolean(error) && (
        <p class="race-failure" role="alert">
          {messageOf(error)}
        </p>
      )}
      {hasStarted ? <Places race={race} /> : <Lobby race={race} onAnswer={watched.accept} />}
    </div>
  );
}

function OneRace({ id }: { id: string }) {
  const watched = useRace(id);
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
