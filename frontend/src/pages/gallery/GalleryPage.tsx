import { useEffect, useState } from "preact/hooks";
import { useTitle } from "../../lib/dom";
import { oneOf, useQuery } from "../../lib/links";
import { usePages } from "../../state/usePages";
import { Field } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";
import { Empty, Loaded } from "../../ui/States";
import { ShowMore } from "../../ui/Table";
import { Shelf } from "../puzzles/Tile";
import { DesignShelf, DesignTile } from "./DesignTile";
import { listDesigns } from "./designs";
import { Invitation } from "./Invitation";

const SEARCH_AFTER_MS = 250;
const ORDERS = [
  { value: "new", label: "Newest" },
  { value: "liked", label: "Best liked" },
  { value: "hard", label: "Hardest" },
] as const;

export default function GalleryPage() {
  useTitle("Gallery");
  const [query, setQuery] = useQuery();
  const orders = ORDERS.map(({ value }) => value);
  const order = oneOf(orders, query.order) ?? "new";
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
      <h1>{author ? `Designs by ${author}` : "Gallery"}</h1>
      <Invitation />
      <search class="gallery-filters">
        <Field
          label="Search titles and authors"
          type="search"
          maxLength={60}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Segmented
          label="Order"
          options={ORDERS}
          value={order}
          onChange={(value) => setQuery({ order: value })}
        />
      </search>
      {!(search || author || order !== "new") && (
        <DesignShelf title="Featured" query={{ featured: true }} />
      )}
      <Loaded resource={designs}>
        {({ results }) =>
          results.length ? (
            <Shelf title={ORDERS.find(({ value }) => value === order)?.label}>
              {results.map((design) => (
                <DesignTile key={design.id} design={design} />
              ))}
            </Shelf>
          ) : (
            <Empty icon="search" title="No design matches" />
          )
        }
      </Loaded>
      <ShowMore more={designs.more} />
    </div>
  );
}
