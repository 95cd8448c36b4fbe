import { useEffect, useMemo, useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { type ApiError, messageOf } from "../../api/errors";
import { withRetries } from "../../api/retry";
import { asPlayer } from "../../game/sync/dealer";
import { Button, LinkButton } from "../../ui/Button";
import { share } from "../../ui/share";
import { shelfProgress } from "../play/table/Gates";
import { countdownMs, racePath } from "./following";
import { isMe } from "./racers";
import { useAction } from "./useAction";
import type { Race } from "./useRace";

const MIN_RACERS = 2;
const MAX_RACERS = 8;

function Countdown({ race }: { race: Race }) {
  const [seconds, setSeconds] = useState(Math.ceil(countdownMs(race) / 1000));
  // Counted from each answer, since this device's own clock may be wrong.
  useEffect(() => {
    const endsAt = performance.now() + countdownMs(race);
    const tick = () => setSeconds(Math.max(1, Math.ceil((endsAt - performance.now()) / 1000)));
    const timer = setInterval(tick, 50);
    return () => clearInterval(timer);
  }, [race]);
  return (
    <p class="race-countdown" role="timer" aria-live="assertive">
      <span>Starts in</span> <strong class="numeric">{seconds}</strong>
    </p>
  );
}

function Invitation() {
  const link = location.origin + location.pathname;
  return (
    <div class="race-invitation">
      <input
        readOnly
        aria-label="The race's link"
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button icon="share" onClick={() => share(link, "The link is copied.")}>
        Send the link
      </Button>
    </div>
  );
}

function Actions({ race, onAnswer }: { race: Race; onAnswer: (race: Race) => void }) {
  const { run, isBusy, failure } = useAction();
  // A deep board may take seconds to make, and each of these requests is safe to repeat.
  const [delay, onWait] = useState<ApiError | null>(null);
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);
  const ask = (action: "join" | "leave" | "start") => () =>
    run(async () => {
      const path = `/api/v1/races/{id}/${action}/` as const;
      const request = (signal: AbortSignal) =>
        asPlayer(() => unwrap(api.POST(path, { ...racePath(race.id), signal })));
      onAnswer(await withRetries(request, { onWait, signal: leaving.signal }));
    });
  const me = race.players.find(isMe);
  const host = race.players.find((each) => each.host);
  const isAlone = race.players.length < MIN_RACERS;
  if (!me && race.players.length >= MAX_RACERS) {
    return (
      <>
        <p>This race is full. Stay to watch it, or make another.</p>
        <LinkButton href="/races">Make a race</LinkButton>
      </>
    );
  }
  return (
    <>
      <p class="muted" role="status">
        {!me && "Join to play. You need no account."}
        {me && isAlone && "Send the link. You can start once somebody has joined."}
        {me &&
          !isAlone &&
          (me.host ? "Start when everyone is here." : `${host?.username} starts the race.`)}
      </p>
      {delay && (
        <p role="status">
          {delay.problem.progress ? shelfProgress(delay.problem.progress) : messageOf(delay)}
        </p>
      )}
      {failure}
      <div class="cluster">
        {!me && (
          <Button kind="primary" disabled={isBusy} onClick={ask("join")}>
            Join the race
          </Button>
        )}
        {me?.host && (
          <Button kind="primary" disabled={isBusy || isAlone} onClick={ask("start")}>
            Start the race
          </Button>
        )}
        {me && (
          <Button kind="quiet" disabled={isBusy} onClick={ask("leave")}>
            Leave
          </Button>
        )}
      </div>
    </>
  );
}

/** A race that waits for its players, or counts down. */
export function Lobby({ race, onAnswer }: { race: Race; onAnswer: (race: Race) => void }) {
  const isWaiting = race.status === "waiting";
  return (
    <>
      {isWaiting ? race.players.some(isMe) && <Invitation /> : <Countdown race={race} />}
      <section class="card stack">
        <h2>
          Players <span class="muted small">{`${race.players.length} of ${MAX_RACERS}`}</span>
        </h2>
        <ul class="race-roster">
          {race.players.map((each) => (
            <li key={each.username}>
              <span class="race-name">{each.username}</span>
              {isMe(each) && <span class="badge good">You</span>}
              {each.host && isWaiting && <span class="badge">Host</span>}
              {each.away && <span class="badge warning">Away</span>}
            </li>
          ))}
        </ul>
        {isWaiting && <Actions {...{ race, onAnswer }} />}
      </section>
    </>
  );
}
