import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import { hasCode } from "../../api/errors";
import { hrefOf } from "../../game/address";
import { formatClock } from "../../lib/format";
import { accountLink } from "../../lib/links";
import { t } from "../../lib/words";
import { player } from "../../state/player";
import { Button, LinkButton } from "../../ui/Button";
import { toast } from "../../ui/Toast";
import { racePath } from "./following";
import { Bar, Deadline, Name, stateOf } from "./Lanes";
import { RaceNow } from "./RaceNow";
import { byPlace, formatChange, formatRating, isMe, ordinal } from "./racers";
import { usePatientAction } from "./usePatientAction";
import type { Race, Racer } from "./useRace";

/** The result can take the board's place between two taps. */
const LAST_TAP_MS = 600;

function Rematch({ race }: { race: Race }) {
  const { route } = useLocation();
  const { run, patiently, isBusy, news } = usePatientAction();
  const [isTooLate, setTooLate] = useState(false);
  const join = () =>
    run(async () => {
      try {
        const next = await patiently((signal) =>
          unwrap(api.POST("/api/v1/races/{id}/rematch/", { ...racePath(race.id), signal })),
        );
        route(`/races/${next.id}`);
      } catch (error) {
        if (!hasCode(error, "race_started", "race_full")) throw error;
        // Too late to join friends, but not to watch them.
        if (!race.quick && race.rematch) return route(`/races/${race.rematch}`);
        setTooLate(true);
        toast(t("race-rematch-late"));
      }
    });
  if (isTooLate || (race.quick && !race.players.some(isMe))) return null;
  const isOffered = race.rematch && !(race.quick && race.players.some((each) => each.pacer));
  return (
    <>
      <Button kind="primary" icon="restart" disabled={isBusy} onClick={join}>
        {isOffered ? t("race-rematch-join") : t("race-rematch")}
      </Button>
      {news}
    </>
  );
}

function Onward({ race }: { race: Race }) {
  const [isNew, setNew] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setNew(false), LAST_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="cluster race-onward" data-new={isNew}>
      <Rematch race={race} />
      {race.quick ? (
        <RaceNow kind={race} label={t("race-new-rival")} />
      ) : (
        <LinkButton href="/races">{t("race-another-kind")}</LinkButton>
      )}
    </div>
  );
}

function headingOf(race: Race) {
  const me = race.players.find(isMe);
  if (race.status !== "finished") return me ? t("race-others-racing") : t("race-started");
  if (!me?.place) return t("race-standings");
  const firsts = race.players.filter((each) => each.place === 1).length;
  if (me.place === 1 && firsts > 1) return t("race-tied");
  if (me.place === 1 && (me.status === "won" || race.quick)) return t("race-won");
  return t("race-came", { place: ordinal(me.place) });
}

function Rating({ rating }: Pick<Racer, "rating">) {
  if (!rating || rating.after === null) return null;
  const change = rating.after - rating.before;
  return (
    <span class="race-rating numeric">
      {formatRating(rating.after, rating.provisional)}{" "}
      <b data-down={change < 0}>{formatChange(change)}</b>
    </span>
  );
}

/** Why no rating moved, where a player might have expected it to. */
function Unrated({ race }: { race: Race }) {
  const me = race.players.find(isMe);
  if (race.interrupted) {
    return (
      <p>
        {t("race-outage")}{" "}
        {me && !me.place && race.game && (
          <a href={hrefOf({ game: race.game })}>{t("race-finish-game")}</a>
        )}
      </p>
    );
  }
  if (!me || !race.quick || race.players.some((each) => each.pacer)) return null;
  if (race.rated) {
    const hasMoved = me.rating?.after !== me.rating?.before;
    return hasMoved ? null : <p>{t("race-same-rival")}</p>;
  }
  return (
    <p>
      {t("race-accounts-only")}{" "}
      {player.value?.guest && <a href={accountLink("register")}>{t("common-register")}</a>}
    </p>
  );
}

/** A race as those who are not playing see it, and everyone once it is over. */
export function Places({ race }: { race: Race }) {
  return (
    <section class="card stack">
      <h2 aria-live="polite">{headingOf(race)}</h2>
      <ol class="race-places">
        {race.players.toSorted(byPlace).map((each) => (
          <li key={each.username} data-mine={isMe(each)}>
            <strong class="numeric">{each.place && ordinal(each.place)}</strong>
            <span class="race-who">
              <Name username={each.username} /> <Rating rating={each.rating} />
            </span>
            <span class="muted numeric">{stateOf(each)}</span>
            <Bar lane={each} />
            {each.game && (
              <a
                href={`/games/${each.game}`}
                aria-label={t("race-replay-of", { name: each.username })}
              >
                {t("race-replay")}
              </a>
            )}
          </li>
        ))}
      </ol>
      {race.status === "finished" ? (
        <>
          <div class="muted small">
            {race.par_ms && <p>{t("race-par", { time: formatClock(race.par_ms) })}</p>}
            <Unrated race={race} />
          </div>
          <Onward race={race} />
        </>
      ) : (
        <>
          <p class="muted">
            {t("race-replays-follow")} <Deadline race={race} />
          </p>
          {race.quick && race.players.some(isMe) && (
            <div class="cluster">
              <RaceNow kind={race} label={t("race-new-rival")} />
            </div>
          )}
        </>
      )}
    </section>
  );
}
