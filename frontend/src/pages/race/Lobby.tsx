import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import { hasCode } from "../../api/errors";
import { withQuery } from "../../lib/links";
import { t } from "../../lib/words";
import { Button, LinkButton } from "../../ui/Button";
import { share } from "../../ui/share";
import { racePath } from "./following";
import { Name } from "./Lanes";
import { RaceNow } from "./RaceNow";
import { formatRating, isMe } from "./racers";
import { useCountdown } from "./useCountdown";
import { usePatientAction } from "./usePatientAction";
import type { Race } from "./useRace";

const MIN_RACERS = 2;
const MAX_RACERS = 8;

interface Props {
  race: Race;
  onAnswer: (race: Race) => void;
}

function Countdown({ race }: { race: Race }) {
  return (
    <p class="race-countdown" role="timer" aria-live="assertive">
      <span>{t("race-starts-in")}</span>{" "}
      <strong class="numeric">{useCountdown(race, race.starts_at) || 1}</strong>
    </p>
  );
}

function Invitation() {
  const link = location.origin + location.pathname;
  return (
    <div class="race-invitation">
      <input
        readOnly
        aria-label={t("race-link")}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button icon="share" onClick={() => share(link, t("race-link-copied"))}>
        {t("race-link-send")}
      </Button>
    </div>
  );
}

function adviceFor({ players }: Race) {
  const me = players.find(isMe);
  if (!me) return t("race-advice-join");
  if (players.length < MIN_RACERS) return t("race-advice-invite");
  if (me.host) return t("race-advice-start");
  return t("race-advice-wait", { name: players.find((each) => each.host)?.username ?? "" });
}

function Actions({ race, onAnswer }: Props) {
  const { run, patiently, isBusy, news } = usePatientAction();
  const path = racePath(race.id);
  const send = (request: (signal: AbortSignal) => Promise<Race>) => () =>
    run(async () => onAnswer(await patiently(request)));
  const ask = (action: "join" | "leave" | "start") =>
    send((signal) => unwrap(api.POST(`/api/v1/races/{id}/${action}/`, { ...path, signal })));
  const hasPacer = race.players.some((each) => each.pacer);
  const togglePacer = send((signal) =>
    hasPacer
      ? unwrap(api.DELETE("/api/v1/races/{id}/pacer/", { ...path, signal }))
      : unwrap(api.PUT("/api/v1/races/{id}/pacer/", { ...path, signal })),
  );
  const me = race.players.find(isMe);
  const isFull = race.players.length >= MAX_RACERS;
  if (!me && isFull) {
    return (
      <>
        <p>{t("race-full")}</p>
        <LinkButton href="/races">{t("race-make")}</LinkButton>
      </>
    );
  }
  return (
    <>
      <p class="muted" role="status">
        {adviceFor(race)}
      </p>
      {news}
      <div class="cluster">
        {!me && (
          <Button kind="primary" disabled={isBusy} onClick={ask("join")}>
            {t("race-join")}
          </Button>
        )}
        {me?.host && (
          <Button
            kind="primary"
            disabled={isBusy || race.players.length < MIN_RACERS}
            onClick={ask("start")}
          >
            {t("race-start")}
          </Button>
        )}
        {me?.host && (hasPacer || !isFull) && (
          <Button disabled={isBusy} onClick={togglePacer}>
            {hasPacer ? t("race-remove-pacer") : t("race-add-pacer")}
          </Button>
        )}
        {me && (
          <Button kind="quiet" disabled={isBusy} onClick={ask("leave")}>
            {t("race-leave")}
          </Button>
        )}
      </div>
    </>
  );
}

/** A quick race that has no rival yet. */
function Search({ race }: { race: Race }) {
  const { route } = useLocation();
  const { run, isBusy, news } = usePatientAction();
  const seconds = useCountdown(race, race.pacer_at);
  if (!race.players.some(isMe)) {
    return (
      <section class="card race-choices">
        <h2>{t("race-not-in")}</h2>
        <RaceNow kind={race} isPrimary />
      </section>
    );
  }
  const cancel = () =>
    run(async () => {
      try {
        await unwrap(api.POST("/api/v1/races/{id}/leave/", racePath(race.id)));
        route(withQuery("/races", { variant: race.variant, level: race.level }), true);
      } catch (error) {
        // A rival came first, and the page is about to say so.
        if (!hasCode(error, "race_started")) throw error;
      }
    });
  return (
    <section class="card race-search">
      <h2>{t("race-waiting")}</h2>
      <p class="race-countdown" role="timer">
        <strong class="numeric">{seconds || 1}</strong>
      </p>
      <p class="muted">{t("race-waiting-about")}</p>
      {news}
      <Button disabled={isBusy} onClick={cancel}>
        {t("common-cancel")}
      </Button>
    </section>
  );
}

/** A race that waits for its players, or counts down. */
export function Lobby({ race, onAnswer }: Props) {
  const isWaiting = race.status === "waiting";
  if (isWaiting && race.quick) return <Search race={race} />;
  return (
    <>
      {isWaiting ? race.players.some(isMe) && <Invitation /> : <Countdown race={race} />}
      <section class="card stack">
        <h2>
          {t("race-players")}{" "}
          {isWaiting && (
            <span class="muted small">
              {t("race-seats", { count: race.players.length, most: MAX_RACERS })}
            </span>
          )}
        </h2>
        <ul class="race-roster">
          {race.players.map((each) => (
            <li key={each.username}>
              <Name {...each} />
              {each.rating && (
                <span class="muted numeric">
                  {formatRating(each.rating.before, each.rating.provisional)}
                </span>
              )}
              {isMe(each) && <span class="badge good">{t("race-you")}</span>}
              {each.host && isWaiting && <span class="badge">{t("race-host")}</span>}
              {each.away && <span class="badge warning">{t("race-away")}</span>}
            </li>
          ))}
        </ul>
        {isWaiting && <Actions {...{ race, onAnswer }} />}
        {race.rated && <p class="muted">{t("race-leaving-loses")}</p>}
      </section>
    </>
  );
}
