import type { ComponentChildren } from "preact";
import { accountLink } from "../../lib/links";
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
    <section class="card puzzle-overview" aria-label="Your progress">
      <span class="puzzle-picture">{shown && <img src={pictureOf(shown)} alt="" />}</span>
      <div>
        {heading}
        <p>
          <strong class="numeric">
            {won} of {count} solved
          </strong>
          {won > 0 && <span class="muted">, {stars} with a star</span>}
        </p>
        <progress value={won} max={count} aria-label="Boards solved" />
        <p class="muted small">
          A star is for a clean solve: no slip, no hint and no guess.{" "}
          {won > 0 && player.value?.guest && (
            <>
              <a href={accountLink("register")}>Register</a> to keep your progress on any device.
            </>
          )}
        </p>
      </div>
      <div class="cluster">
        {next && (
          <LinkButton kind="primary" icon="play" href={linkTo(next)}>
            {won || next.tried ? "Continue" : "Begin"}: {next.title}
          </LinkButton>
        )}
        {children}
      </div>
    </section>
  );
}
