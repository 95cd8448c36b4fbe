import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import type { Schemas, Variant } from "../../api/types";
import { asPlayer } from "../../game/sync/dealer";
import { useTitle } from "../../lib/dom";
import { capitalise } from "../../lib/format";
import { oneOf, useQuery } from "../../lib/links";
import { loadPlayer } from "../../state/player";
import { notedRace, noteRace } from "../../state/race";
import { useResource } from "../../state/useResource";
import { loadVariants } from "../../state/variants";
import { Button, LinkButton } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import { Loaded } from "../../ui/States";
import { attend } from "../../ui/Toast";
import { RaceNow } from "./RaceNow";
import { RaceRatings } from "./RaceRatings";
import { ReplayRace } from "./ReplayRace";
import { useAction } from "./useAction";
import "./race.css";

const named = (value: string) => ({ value, label: capitalise(value) });

function MakeRace({ body }: { body: Schemas["NewRaceRequest"] }) {
  const { route } = useLocation();
  const { run, isBusy, news } = useAction();
  const make = () =>
    run(async () => {
      const race = await attend(asPlayer(() => unwrap(api.POST("/api/v1/races/", { body }))));
      route(`/races/${race.id}`);
    });
  return (
    <>
      {news}
      <Button disabled={isBusy} onClick={make}>
        Make a race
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
      <section class="card race-choices" aria-label="Choose a board">
        <Segmented
          label="Variant"
          options={variants.map(({ name, title }) => ({ value: name, label: title }))}
          value={variant.name}
          onChange={(value) => change({ variant: value })}
        />
        {variant.levels.length > 1 && (
          <Segmented
            label="Level"
            options={variant.levels.map(({ name }) => named(name))}
            value={level.name}
            onChange={(value) => change({ level: value })}
          />
        )}
        <p class="muted small">{variant.summary}</p>
        <RaceNow kind={kind} isPrimary />
      </section>
      <section class="card race-choices">
        <h2>With friends</h2>
        <p class="muted">Up to eight race on that kind of board, by a link that you send.</p>
        {variant.guaranteed && (
          <Segmented
            label="Grade"
            options={level.grades.map(named)}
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
      Back to your race
    </LinkButton>
  ) : null;
}

function Races() {
  useTitle("Race");
  const variants = useResource(loadVariants, []);
  return (
    <div class="page narrow">
      <header class="stack">
        <div class="race-heading">
          <h1>Race</h1>
          <WayBack />
        </div>
        <p class="muted">
          You and a rival get the same fresh board, and the first to clear it wins. Races between
          accounts are rated.
        </p>
      </header>
      <Loaded resource={variants}>{(all) => <NewRace variants={all} />}</Loaded>
      <RaceRatings />
    </div>
  );
}

export default function RacesPage() {
  const [{ against }] = useQuery();
  return against ? <ReplayRace key={against} gameId={against} /> : <Races />;
}
