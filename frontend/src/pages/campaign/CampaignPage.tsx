import { useRoute } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import { hasCode } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { useTitle } from "../../lib/dom";
import { accountLink } from "../../lib/links";
import { player } from "../../state/player";
import { useResource } from "../../state/useResource";
import { LinkButton } from "../../ui/Button";
import { Failure, Loaded } from "../../ui/States";
import { Chapters } from "./Chapters";
import { type Collection, linkTo, nextBoard } from "./order";
import "./campaign.css";

async function load(slug: string) {
  const [collection, all] = await Promise.all([
    unwrap(api.GET("/api/v1/collections/{slug}/", { params: { path: { slug } } })),
    unwrap(api.GET("/api/v1/collections/")),
  ]);
  return { collection, others: all.filter((each) => each.slug !== slug) };
}

function Overview({ collection }: { collection: Collection }) {
  const { boards, count, won, first_tries } = collection;
  const next = nextBoard(boards);
  return (
    <section class="card campaign-overview" aria-label="Your progress">
      <div>
        <p>
          <strong class="numeric">
            {won} of {count} won
          </strong>
          {won > 0 && <span class="muted">, {first_tries} with a star</span>}
        </p>
        <progress value={won} max={count} aria-label="Boards won" />
        <p class="muted small">
          A star marks a win at the first try, without a hint.{" "}
          {won > 0 && player.value?.guest && (
            <>
              <a href={accountLink("register")}>Register</a> to keep your progress on any device.
            </>
          )}
        </p>
      </div>
      {next && (
        <LinkButton kind="primary" icon="play" href={linkTo(next)}>
          {won || next.tried ? "Continue" : "Begin"}: {next.title}
        </LinkButton>
      )}
    </section>
  );
}

function Others({ collections }: { collections: Schemas["CollectionSummary"][] }) {
  return (
    <section class="campaign-chapter">
      <h2>More collections</h2>
      <ul>
        {collections.map(({ slug, title, won, count }) => (
          <li key={slug}>
            <a class="campaign-board" href={`/campaign/${slug}`}>
              <span class="campaign-about">
                <strong>{title}</strong>
                <span class="muted small">
                  {won} of {count} won
                </span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function CampaignPage() {
  const slug = useRoute().params.slug ?? "campaign";
  const resource = useResource(() => load(slug), [slug]);
  const { title, description } = resource.data?.collection ?? { title: "Campaign" };
  useTitle(title);
  return (
    <div class="page campaign">
      <div>
        <h1>{title}</h1>
        {description && <p class="muted">{description}</p>}
      </div>
      {hasCode(resource.error, "not_found") ? (
        <Failure error={resource.error} title="There is no such collection">
          <LinkButton kind="primary" href={slug === "campaign" ? "/" : "/campaign"}>
            {slug === "campaign" ? "Play" : "The campaign"}
          </LinkButton>
        </Failure>
      ) : (
        <Loaded resource={resource}>
          {({ collection, others }) => (
            <>
              <Overview collection={collection} />
              <Chapters boards={collection.boards} />
              {others.length > 0 && <Others collections={others} />}
            </>
          )}
        </Loaded>
      )}
    </div>
  );
}
