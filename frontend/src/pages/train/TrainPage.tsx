import { useState } from "preact/hooks";
import { useTitle } from "../../lib/dom";
import { useResource } from "../../state/useResource";
import { loadVariants } from "../../state/variants";
import { LinkButton } from "../../ui/Button";
import { Icon, type IconName } from "../../ui/Icon";
import { Segmented } from "../../ui/Segmented";
import { Loaded } from "../../ui/States";
import { Advice } from "./Advice";
import { useStudied } from "./hooks";
import { drillsLink, loadInsights, loadTechniques, loadTraining } from "./requests";
import "./train.css";

interface WayProps {
  href: string;
  icon: IconName;
  title: string;
  badge?: string | false;
  children: string;
}

function Way({ href, icon, title, badge, children }: WayProps) {
  return (
    <a class="card train-way" href={href}>
      <Icon name={icon} />
      <strong>{title}</strong>
      <span class="muted small">{children}</span>
      {badge && <span class="badge good numeric">{badge}</span>}
    </a>
  );
}

function Techniques() {
  const [variant, setVariant] = useState("");
  const resource = useResource(() => Promise.all([loadTechniques(), loadVariants()]), []);
  return (
    <section class="stack">
      <h2>Drill one technique</h2>
      <Loaded resource={resource}>
        {([techniques, variants]) => {
          const drilled = variants.filter(({ name }) =>
            techniques.some((each) => each.variants.includes(name)),
          );
          const options = drilled.map(({ name, title }) => ({ value: name, label: title }));
          const listed = techniques.filter(
            (each) => !variant || each.variants.some((name) => name === variant),
          );
          return (
            <>
              <div class="cluster">
                <Segmented<string>
                  label="Variant"
                  options={[{ value: "", label: "Any" }, ...options]}
                  value={variant}
                  onChange={setVariant}
                />
              </div>
              <div class="cluster">
                {variant && (
                  <LinkButton href={drillsLink(undefined, variant)}>All of them</LinkButton>
                )}
                {listed.map(({ technique, title }) => (
                  <LinkButton key={technique} href={drillsLink(technique, variant)}>
                    {title}
                  </LinkButton>
                ))}
              </div>
            </>
          );
        }}
      </Loaded>
    </section>
  );
}

export default function TrainPage() {
  useTitle("Train");
  const training = useStudied(loadTraining).data;
  const next = useStudied(loadInsights).data?.train_next;
  const { best_rush: best, mistakes_due: due } = training ?? {};
  return (
    <div class="page">
      <h1>Train</h1>
      <section class="card train-advice">
        <div>
          <h2>Drills</h2>
          <p class="muted">One position, and one cell to prove. They keep pace with your rating.</p>
        </div>
        {training?.answers ? (
          <p class="train-rating numeric">
            <span class="small muted">
              {training.provisional ? "Provisional rating" : "Rating"}
            </span>
            <strong>{training.rating}</strong>
          </p>
        ) : null}
        <LinkButton kind="primary" icon="play" href="/train/drills">
          Start drills
        </LinkButton>
      </section>
      {next && <Advice next={next} />}
      <nav class="train-ways" aria-label="Ways to train">
        <Way href="/train/rush" icon="clock" title="Rush" badge={Boolean(best) && `Best: ${best}`}>
          As many as you can in three minutes
        </Way>
        <Way
          href="/train/mistakes"
          icon="restart"
          title="My mistakes"
          badge={Boolean(due) && `${due} due`}
        >
          Where your own games went wrong
        </Way>
        <Way href="/train/insights" icon="chart" title="Insights">
          What you miss, and where time goes
        </Way>
        <Way href="/learn/techniques" icon="learn" title="Lessons">
          Each technique, from the start
        </Way>
        <Way href="/train/analysis" icon="search" title="Analysis">
          The proofs and odds of any position
        </Way>
        <Way href="/train/replays" icon="upload" title="Desktop replays">
          Bring games from other programs
        </Way>
      </nav>
      <Techniques />
    </div>
  );
}
