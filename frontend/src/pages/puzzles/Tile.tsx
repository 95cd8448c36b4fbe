import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/Icon";
import "./puzzles.css";

interface Props {
  href: string;
  picture?: string;
  title: string;
  note?: ComponentChildren;
  /** A star for a clean solve, or a tick for any other. */
  progress?: { clean: boolean; won: boolean };
  isNext?: boolean;
}

/** A board or a collection, as a picture to press. */
export function Tile({ href, picture, title, note, progress, isNext }: Props) {
  return (
    <li>
      <a class="puzzle-tile" href={href} aria-current={isNext ? "step" : undefined}>
        <span class="puzzle-picture">{picture && <img src={picture} alt="" loading="lazy" />}</span>
        <strong>{title}</strong>
        <span class="muted small">{note}</span>
        {progress?.won && (
          <span class="puzzle-mark" data-clean={progress.clean}>
            <Icon name={progress.clean ? "star" : "check"} />
          </span>
        )}
      </a>
    </li>
  );
}

interface ShelfProps {
  title?: string;
  about?: string;
  children: ComponentChildren;
}

export function Shelf({ title, about, children }: ShelfProps) {
  return (
    <section class="puzzle-shelf">
      {title && <h2>{title}</h2>}
      {about && <p class="muted small">{about}</p>}
      <ul>{children}</ul>
    </section>
  );
}
