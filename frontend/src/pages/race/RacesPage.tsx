import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import type { Variant } from "../../api/types";
import { asPlayer } from "../../game/sync/dealer";
import { useTitle } from "../../lib/dom";
import { capitalise } from "../../lib/format";
import { oneOf, useQuery } from "../../lib/links";
import { useResource } from "../../state/useResource";
import { loadVariants } from "../../state/variants";
import { Button } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import { Loaded } from "../../ui/States";
import { attend } from "../../ui/Toast";
import { ReplayRace } from "./ReplayRace";
import { useAction } from "./useAction";
import "./race.css";

const named = (value: string) => ({ value, label: capitalise(value) });

function NewRace({ variants }: { variants: Variant[] }) {
  const { route } = useLocation();
  const [query, change] = useQuery();
  const { run, isBusy, failure } = useAction();
  const variant = variants.find(({ name }) => name === query.variant) ?? variants[0];
  const level = variant?.levels.find(({ name }) => name === query.level) ?? variant?.levels[0];
  if (!variant || !level) return null;
  const grade = oneOf(level.grades, query.grade) ?? level.default_grade ?? undefined;
  const body = { variant: variant.name, level: level.name, grade };
  const make = () =>
    run(async () => {
      const race = await attend(asPlayer(() => unwrap(api.POST("/api/v1/races/", { body }))));
      route(`/races/${race.id}`);
    });
  return (
    <section class="card race-choices" aria-label="Choose a board">
      <Segmented
        label="Variant"
        options={variants.map(({ name, title }) => ({ value: name, label: title }))}
        value={variant.name}
        onChange={(value) => change({ variant: value })}
      />
      <p class="muted small">{variant.summary}</p>
      {variant.levels.length > 1 && (
        <Segmented
          label="Level"
          options={variant.levels.map(({ name }) => named(name))}
          value={level.name}
          onChange={(value) => change({ level: value })}
        />
      )}
      <Segmented
        label="Grade"
        options={level.grades.map(named)}
        value={grade}
        onChange={(value) => change({ grade: value })}
      />
      {failure}
      <Button kind="primary" disabled={isBusy} onClick={make}>
        Make a race
      </Button>
    </section>
  );
}

function Races() {
  useTitle("Races");
  const variants = useResource(loadVariants, []);
  return (
    <div class="page narrow">
      <header class="stack">
        <h1>Race your friends</h1>
        <p class="muted">
          Two to eight players get the same proved board, from one countdown. The first to win is
          first. Nobody needs an account, and races are unranked.
        </p>
      </header>
      <Loaded resource={variants}>
        {(all) => <NewRace variants={all.filter(({ guaranteed }) => guaranteed)} />}
      </Loaded>
    </div>
  );
}

export default function RacesPage() {
  const [{ against }] = useQuery();
  return against ? <ReplayRace key={against} gameId={against} /> : <Races />;
}
