import { formatCount } from "../../lib/format";
import { designLink } from "../../lib/links";
import { t } from "../../lib/words";
import { useResource } from "../../state/useResource";
import { LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Shelf, Tile } from "../puzzles/Tile";
import {
  type DesignSummary,
  type GalleryQuery,
  gradeOf,
  listDesigns,
  pictureOf,
  titleOf,
} from "./designs";
import "./gallery.css";

function Count(props: { icon: "check" | "heart"; count: number; words: string }) {
  return (
    <span role="img" aria-label={props.words} title={props.words}>
      <Icon name={props.icon} />
      {formatCount(props.count)}
    </span>
  );
}

export function DesignTile({ design }: { design: DesignSummary }) {
  const { author, solves, likes, published_at, hidden, solved } = design;
  const state = hidden ? t("gallery-hidden") : published_at ? gradeOf(design) : t("gallery-draft");
  return (
    <Tile
      href={designLink(design)}
      picture={pictureOf(design)}
      title={titleOf(design)}
      note={
        <>
          {state} · <bdi>{author}</bdi>
          {published_at && (
            <span class="design-figures">
              <Count
                icon="check"
                count={solves}
                words={t("gallery-solve-count", { count: solves })}
              />
              <Count icon="heart" count={likes} words={t("gallery-like-count", { count: likes })} />
            </span>
          )}
        </>
      }
      progress={{ won: solved, clean: false }}
    />
  );
}

interface ShelfProps {
  title: string;
  query: GalleryQuery;
  /** Where the rest of them are. */
  more?: { href: string; label: string };
}

/** A few designs on another page, which does without them if they do not load. */
export function DesignShelf({ title, query, more }: ShelfProps) {
  const { data } = useResource(() => listDesigns({ page_size: 6, ...query }), [query]);
  if (!data?.results.length) return null;
  return (
    <div class="design-shelf puzzles">
      <Shelf title={title}>
        {data.results.map((design) => (
          <DesignTile key={design.id} design={design} />
        ))}
      </Shelf>
      {more && <LinkButton href={more.href}>{more.label}</LinkButton>}
    </div>
  );
}

export const AuthorShelf = ({ author }: { author: string }) => (
  <DesignShelf
    title={t("gallery-shelf")}
    query={{ author }}
    more={{
      href: `/designs?author=${encodeURIComponent(author)}`,
      label: t("gallery-see-them"),
    }}
  />
);
