import type { ComponentChildren } from "preact";
import { accountLink } from "../../lib/links";
import { rich, t } from "../../lib/words";
import { player } from "../../state/player";
import { LinkButton } from "../../ui/Button";
import { type Collection, linkTo, nextBoard, pictureOf } from "./order";

interface Props {
  collection: Collection;
  heading?: ComponentChildren;
  children?: ComponentChildren;
}

/** How far the player has come in a collection, and the way on. */
export function Overview({ collection, heading, children }: Props) {
  const { boards, count, won, stars, cover } = collection;
  const next = nextBoard(boards);
  const shown = next?.puzzle ?? cover;
  return (
    <section class="card puzzle-overview" aria-label={t("puzzles-progress")}>
      <span class="puzzle-picture">{shown && <img src={pictureOf(shown)} alt="" />}</span>
      <div>
        {heading}
        <p>
          <strong class="numeric">{t("puzzles-solved-of", { won, count })}</strong>
          {won > 0 && <span class="muted">{t("puzzles-with-stars", { count: stars })}</span>}
        </p>
        <progress value={won} max={count} aria-label={t("puzzles-boards-solved")} />
        <p class="muted small">
          {t("puzzles-star")}{" "}
          {won > 0 &&
            player.value?.guest &&
            rich("puzzles-register", {}, { link: accountLink("register") })}
        </p>
      </div>
      <div class="cluster">
        {next && (
          <LinkButton kind="primary" icon="play" href={linkTo(next)}>
            {t(won || next.tried ? "puzzles-continue" : "puzzles-begin", { title: next.title })}
          </LinkButton>
        )}
        {children}
      </div>
    </section>
  );
}
