import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import type { Schemas, Variant } from "../../api/types";
import { asPlayer } from "../../game/sync/dealer";
import { useTitle } from "../../lib/dom";
import { gradeName, levelName } from "../../lib/format";
import { oneOf, useQuery } from "../../lib/links";
import { t } from "../../lib/words";
import { loadPlayer } from "../../state/player";
import { notedRace, noteRace } from "../../state/race";
import { useResource } from "../../state/useResource";
import { loadVariants } from "../../state/variants";
import { Button, LinkButton } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import { Loaded } from "../../ui/States";
import { attend } from "../../ui/Toast";
import { RaceNow } from "./RaceNow";
import { BestRatings } from "./RaceRatings";
import { ReplayRace } from "./ReplayRace";
import { usePatientAction } from "./usePatientAction";
import "./race.css";

function MakeRace({ body }: { body: Schemas["NewRaceRequest"] }) {
  const { route } = useLocation();
  const { run, isBusy, news } = usePatientAction();
  const make = () =>
    run(async () => {
      const race = await attend(asPlayer(() => unwrap(api.POST("/api/v1/races/", { body }))));
      route(`/races/${race.id}`);
    });
  return (
    <>
      {news}
      <Button disabled={isBusy} onClick={make}>
        {t("race-make")}
      </Button>
    </>
  );
}

function NewRace({ variants }: { variants: Variant[] }) {
  const [query, change] = useQuery();
  const variant = variants.find(({ name }) => name === query.variant) ?? variants[0];
  const level = variant?.levels.find(({ name }) => name === query.level) ?? variant?.levels[0];
  if (!variant || !level) return null;
  const grade = oneOf(level.grades, query.grade) ?? level.default_grade ?? undefined;
  const kind = { variant: variant.name, level: level.name };
  return (
    <>
      <section class="card race-choices" aria-label={t("race-choose")}>
        <Segmented
          label={t("race-variant")}
          options={variants.map(({ name, title }) => ({ value: name, label: title }))}
          value={variant.name}
          onChange={(value) => change({ variant: value })}
        />
        {variant.levels.length > 1 && (
          <Segmented
            label={t("race-level")}
            options={variant.levels.map(({ name }) => ({ value: name, label: levelName(name) }))}
            value={level.name}
            onChange={(value) => change({ level: value })}
          />
        )}
        <p class="muted small">{variant.summary}</p>
        <RaceNow kind={kind} isPrimary />
      </section>
      <section class="card race-choices">
        <h2>{t("race-friends")}</h2>
        <p class="muted">{t("race-friends-about")}</p>
        {variant.guaranteed && (
          <Segmented
            label={t("race-grade")}
            options={level.grades.map((value) => ({ value, label: gradeName(value) }))}
            value={grade}
            onChange={(value) => change({ grade: value })}
          />
        )}
        <MakeRace body={variant.guaranteed ? { ...kind, grade } : kind} />
      </section>
    </>
  );
}

/** On any device. Only this one knows of a race among friends that has yet to start. */
async function findRace() {
  const asked = (await loadPlayer()) && (await unwrap(api.GET("/api/v1/races/current/")));
  const noted = notedRace();
  const race = asked?.race?.starts_at ? asked.race : noted?.isLobby && noted;
  return race ? race.id : null;
}

function WayBack() {
  const id = useResource(findRace, []).data;
  useEffect(() => {
    if (id === null) noteRace();
  }, [id]);
  return id ? (
    <LinkButton kind="primary" icon="forward" href={`/races/${id}`}>
      {t("race-back")}
    </LinkButton>
  ) : null;
}

function Races() {
  useTitle(t("race-title"));
  const variants = useResource(loadVariants, []);
  return (
    <div class="page narrow">
      <header class="stack">
        <div class="race-heading">
          <h1>{t("race-title")}</h1>
          <WayBack />
        </div>
        <p class="muted">{t("race-about")}</p>
      </header>
      <Loaded resource={variants}>{(all) => <NewRace variants={all} />}</Loaded>
      <BestRatings />
    </div>
  );
}

export default function RacesPage() {
  const [{ against }] = useQuery();
  return against ? <ReplayRace key={against} gameId={against} /> : <Races />;
}
