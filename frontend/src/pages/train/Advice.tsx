import type { Schemas } from "../../api/types";
import { t } from "../../lib/words";
import { useResource } from "../../state/useResource";
import { LinkButton } from "../../ui/Button";
import { drillsLink, loadTechniques } from "./requests";

/** The one thing to train next. */
export function Advice({ next: { technique, title, why } }: { next: Schemas["TrainNext"] }) {
  const techniques = useResource(loadTechniques, []).data;
  // A single clue has no drills but those from the player's own games.
  const isOwn = techniques?.every((each) => each.technique !== technique);
  return (
    <section class="card train-advice" aria-label={t("train-next")}>
      <div>
        <p class="small muted">{t("train-next")}</p>
        <h2>{title}</h2>
        <p class="muted">{t(`train-why-${why}`)}</p>
      </div>
      <LinkButton
        kind="primary"
        icon="play"
        href={isOwn ? "/train/mistakes" : drillsLink(technique)}
      >
        {t("train-next-start")}
      </LinkButton>
    </section>
  );
}
