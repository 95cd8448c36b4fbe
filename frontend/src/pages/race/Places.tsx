import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import { hasCode } from "../../api/errors";
import { asPlayer } from "../../game/sync/dealer";
import { Button, LinkButton } from "../../ui/Button";
import { attend } from "../../ui/Toast";
import { racePath } from "./following";
import { Bar, stateOf } from "./Lanes";
import { isMe, ordinal } from "./racers";
import { useAction } from "./useAction";
import type { Race, Racer } from "./useRace";

const byPlace = (one: Racer, other: Racer) =>
  (one.place ?? Infinity) - (other.place ?? Infinity) || other.progress - one.progress;

function Rematch({ race }: { race: Race }) {
  const { route } = useLocation();
  const { run, isBusy, failure } = useAction();
  const join = () =>
    run(async () => {
      const asked = asPlayer(() =>
        unwrap(api.POST("/api/v1/races/{id}/rematch/", racePath(race.id))),
      );
      const next = await attend(asked).then(
        ({ id }) => id,
        (error) => {
          // Too late to join, but not to watch.
          if (race.rematch && hasCode(error, "race_started", "race_full")) return race.rematch;
          throw error;
        },
      );
      route(`/races/${next}`);
    });
  return (
    <>
      {failure}
      <div class="cluster">
        <Button kind="primary" icon="restart" disabled={isBusy} onClick={join}>
          {race.rematch ? "Join the rematch" : "Rematch"}
        </Button>
        <LinkButton href="/races">Another kind of board</LinkButton>
      </div>
    </>
  );
}

function headingOf(race: Race) {
  const me = race.players.find(isMe);
  if (race.status !== "finished") return me ? "The others are still racing" : "It has started";
  if (!me?.place) return "Places";
  return me.place === 1 && me.status === "won"
    ? "You won the race"
    : `You came ${ordinal(me.place)}`;
}

/** A race as those who are not playing see it, and everyone once it is over. */
export function Places({ race }: { race: Race }) {
  const isFinished = race.status === "finished";
  return (
    <section class="card stack">
      <h2 aria-live="polite">{headingOf(race)}</h2>
      <ol class="race-places">
        {race.players.toSorted(byPlace).map((each) => (
          <li key={each.username} data-mine={isMe(each)}>
            <strong class="numeric">{each.place && ordinal(each.place)}</strong>
            <span class="race-name">{each.username}</span>
            <span class="muted numeric">{stateOf(each)}</span>
            <Bar lane={each} />
            {each.game && (
              <a href={`/games/${each.game}`} aria-label={`Replay of ${each.username}`}>
                Replay
              </a>
            )}
          </li>
        ))}
      </ol>
      {isFinished ? (
        <Rematch race={race} />
      ) : (
        <p class="muted">The replays and a rematch, which anyone can join, follow the finish.</p>
      )}
    </section>
  );
}
