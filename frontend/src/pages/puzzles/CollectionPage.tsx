import { useRoute } from "preact-iso/router";
import { hasCode } from "../../api/errors";
import { useTitle } from "../../lib/dom";
import { capitalise } from "../../lib/format";
import { useResource } from "../../state/useResource";
import { LinkButton } from "../../ui/Button";
import { Failure, Loaded } from "../../ui/States";
import { Overview } from "./Overview";
import {
  type Board,
  CAMPAIGN,
  chaptersOf,
  linkTo,
  loadCollection,
  nextBoard,
  pictureOf,
  stateOf,
} from "./order";
import { Shelf, Tile } from "./Tile";

function Chapters({ boards }: { boards: Board[] }) {
  const next = nextBoard(boards);
  return chaptersOf(boards).map(({ title, first, boards: members }) => (
    <Shelf key={first} title={title}>
      {members.map((board, index) => (
        <Tile
          key={board.puzzle}
          href={linkTo(board)}
          picture={pictureOf(board.puzzle)}
          title={`${first + index}. ${board.title}`}
          note={[capitalise(board.grade), stateOf(board)].filter(Boolean).join(" · ")}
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
  const { title, description } = resource.data ?? { title: "Puzzles" };
  useTitle(title);
  return (
    <div class="page puzzles">
      <div>
        <h1>{title}</h1>
        {description && <p class="muted">{description}</p>}
      </div>
      {hasCode(resource.error, "not_found") ? (
        <Failure error={resource.error} title="There is no such collection">
          <LinkButton kind="primary" href="/puzzles">
            All puzzles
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
