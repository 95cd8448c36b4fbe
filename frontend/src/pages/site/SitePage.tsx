import { useRoute } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import { hasCode } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { useTitle } from "../../lib/dom";
import { NotFound } from "../../shell/NotFound";
import { useResource } from "../../state/useResource";
import { Loaded } from "../../ui/States";

function Text({ title, html }: Schemas["SitePageText"]) {
  useTitle(title);
  return (
    <article class="page prose">
      <h1>{title}</h1>
      {/* The server makes it from Markdown alone. */}
      <div class="stack" dangerouslySetInnerHTML={{ __html: html }} />
    </article>
  );
}

/** One of the operator's own, such as the terms. */
export default function SitePage() {
  const path = { slug: useRoute().params.slug ?? "" };
  const load = () => unwrap(api.GET("/api/v1/site/pages/{slug}/", { params: { path } }));
  const resource = useResource(load, [path]);
  if (hasCode(resource.error, "not_found")) return <NotFound />;
  return <Loaded resource={resource}>{(page) => <Text {...page} />}</Loaded>;
}
