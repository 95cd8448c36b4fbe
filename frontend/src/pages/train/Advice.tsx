import type { Schemas } from "../../api/types";
import { useResource } from "../../state/useResource";
import { LinkButton } from "../../ui/Button";
import { drillsLink, loadTechniques } from "./requests";

const REASONS: Record<string, string> = {
  missed: "This is the step that you most often pass over for a guess.",
  slower_than_others: "This is where you are furthest behind other players.",
  most_time: "Of the patterns in your games, this one takes the most of your time.",
};

/** The one thing to train next. */
export function Advice({ next: { technique, title, why } }: { next: Schemas["TrainNext"] }) {
  const techniques = useResource(loadTechniques, []).data;
  // A single clue has no drills but those from the player's own games.
  const isOwn = techniques?.every((each) => each.technique !== technique);
  return (
    <section class="card train-advice" aria-label="Train next">
      <div>
        <p class="small muted">Train next</p>
        <h2>{title}</h2>
        <p class="muted">{REASONS[why]}</p>
      </div>
      <LinkButton
        kind="primary"
        icon="play"
        href={isOwn ? "/train/mistakes" : drillsLink(technique)}
      >
        Train it
      </LinkButton>
    </section>
  );
}
