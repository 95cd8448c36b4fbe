import { useRoute } from "preact-iso/router";
import { hasCode } from "../../api/errors";
import { useTitle } from "../../lib/dom";
import { gradeName } from "../../lib/format";
import { t } from "../../lib/words";
import { useResource } from "../../state/useResource";
import { LinkButton } from "../../ui/Button";
import { Failure, Loaded } from "../../ui/States";
import { Overview } from "./Overview";
import {
  CAMPAIGN,
  type CollectionBoard,
  chaptersOf,
  linkTo,
  loadCollection,
  nextBoard,
  pictureOf,
  stateOf,
} from "./order";
import { Shelf, Tile } from "./Tile";

function Chapters({ boards }: { boards: CollectionBoard[] }) {
  const next = nextBoard(boards);
  return chaptersOf(boards).map(({ title, first, boards: members }) => (
    <Shelf key={first} title={title}>
      {members.map((board, index) => (
        <Tile
          key={board.puzzle}
          href={linkTo(board)}
          picture={pictureOf(board.puzzle)}
          title={`${first + index}. ${board.title}`}
          note={[gradeName(board.grade), stateOf(board)].filter(Boolean).join(" · ")}
          progress={board}
          isNext={board === next}
        />
      ))}
    </Shelf>
  ));
}

export default function CollectionPage() {
  const slug = useRoute().params.slug ?? CAMPAIGN;
  const resource = useResource(() => loadCollection(slug), [slug]);
  const { title, description } = resource.data ?? { title: t("puzzles-title") };
  useTitle(title);
  return (
    <div class="page puzzles">
      <div>
        <h1>{title}</h1>
        {description && <p class="muted">{description}</p>}
      </div>
      {hasCode(resource.error, "not_found") ? (
        <Failure error={resource.error} title={t("puzzles-no-collection")}>
          <LinkButton kind="primary" href="/puzzles">
            {t("puzzles-all")}
          </LinkButton>
        </Failure>
      ) : (
        <Loaded resource={resource}>
          {(collection) => (
            <>
              <Overview collection={collection} />
              <Chapters boards={collection.boards} />
            </>
          )}
        </Loaded>
      )}
    </div>
  );
}
