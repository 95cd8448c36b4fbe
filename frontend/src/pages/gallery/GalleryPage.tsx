import { useEffect, useState } from "preact/hooks";
import { useTitle } from "../../lib/dom";
import { oneOf, useQuery } from "../../lib/links";
import { t } from "../../lib/words";
import { usePages } from "../../state/usePages";
import { LinkButton } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";
import { Empty, Loaded } from "../../ui/States";
import { ShowMore } from "../../ui/Table";
import { Shelf } from "../puzzles/Tile";
import { DesignShelf, DesignTile } from "./DesignTile";
import { listDesigns } from "./designs";

const SEARCH_AFTER_MS = 250;
const ORDERS = ["new", "liked", "hard"] as const;

const orderName = (order: string) => t(`gallery-order-${order}`);

export default function GalleryPage() {
  useTitle(t("gallery-title"));
  const [query, setQuery] = useQuery();
  const order = oneOf(ORDERS, query.order) ?? "new";
  const [search, author] = [query.search ?? "", query.author ?? ""];
  const [typed, setTyped] = useState(search);
  useEffect(() => {
    if (typed === search) return;
    const timer = setTimeout(() => setQuery({ search: typed }), SEARCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, [typed, order]);
  const designs = usePages(listDesigns, { order, search, author });
  return (
    <div class="page puzzles">
      <div class="cluster gallery-heading">
        <h1>{author ? t("gallery-by", { author }) : t("gallery-title")}</h1>
        <LinkButton kind="primary" icon="pencil" href="/workshop">
          {t("gallery-draw")}
        </LinkButton>
      </div>
      <search class="gallery-filters">
        <Field
          label={t("gallery-search")}
          type="search"
          maxLength={60}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Segmented
          label={t("gallery-order")}
          options={ORDERS.map((value) => ({ value, label: orderName(value) }))}
          value={order}
          onChange={(value) => setQuery({ order: value })}
        />
      </search>
      {!(search || author || order !== "new") && (
        <DesignShelf title={t("gallery-featured-shelf")} query={{ featured: true }} />
      )}
      <Loaded resource={designs}>
        {({ results }) =>
          results.length ? (
            <Shelf title={orderName(order)}>
              {results.map((design) => (
                <DesignTile key={design.id} design={design} />
              ))}
            </Shelf>
          ) : (
            <Empty icon="search" title={t("gallery-no-match")} />
          )
        }
      </Loaded>
      <ShowMore more={designs.more} />
    </div>
  );
}
