import { useState } from "preact/hooks";
import { useTitle } from "../../lib/dom";
import { t } from "../../lib/words";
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
      <h2>{t("train-one-technique")}</h2>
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
                  label={t("train-variant")}
                  options={[{ value: "", label: t("train-variant-any") }, ...options]}
                  value={variant}
                  onChange={setVariant}
                />
              </div>
              <div class="cluster">
                {variant && (
                  <LinkButton href={drillsLink(undefined, variant)}>
                    {t("train-all-techniques")}
                  </LinkButton>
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
  useTitle(t("door-train"));
  const training = useStudied(loadTraining).data;
  const next = useStudied(loadInsights).data?.train_next;
  const [best, due] = [training?.best_rush ?? 0, training?.mistakes_due ?? 0];
  return (
    <div class="page">
      <h1>{t("door-train")}</h1>
      <section class="card train-advice">
        <div>
          <h2>{t("train-drills")}</h2>
          <p class="muted">{t("train-drills-about")}</p>
        </div>
        {training?.answers ? (
          <p class="train-rating numeric">
            <span class="small muted">
              {training.provisional ? t("train-rating-provisional") : t("train-rating")}
            </span>
            <strong>{training.rating}</strong>
          </p>
        ) : null}
        <LinkButton kind="primary" icon="play" href="/train/drills">
          {t("train-drills-start")}
        </LinkButton>
      </section>
      {next && <Advice next={next} />}
      <nav class="train-ways" aria-label={t("train-ways")}>
        <Way
          href="/train/rush"
          icon="clock"
          title={t("train-rush")}
          badge={best > 0 && t("train-rush-badge", { best })}
        >
          {t("train-rush-about")}
        </Way>
        <Way
          href="/train/mistakes"
          icon="restart"
          title={t("train-mistakes")}
          badge={due > 0 && t("train-mistakes-badge", { due })}
        >
          {t("train-mistakes-about")}
        </Way>
        <Way href="/train/insights" icon="chart" title={t("train-insights")}>
          {t("train-insights-about")}
        </Way>
        <Way href="/learn/techniques" icon="learn" title={t("train-lessons")}>
          {t("train-lessons-about")}
        </Way>
        <Way href="/train/analysis" icon="search" title={t("train-analysis")}>
          {t("train-analysis-about")}
        </Way>
        <Way href="/train/replays" icon="upload" title={t("train-replays")}>
          {t("train-replays-about")}
        </Way>
      </nav>
      <Techniques />
    </div>
  );
}
