import type { ComponentChild, ComponentType } from "preact";
import { once } from "../api/retry";
import { useResource } from "../state/useResource";
import { Failure, Loading } from "../ui/States";

const fetchers: (() => Promise<void>)[] = [];

/** Fetches ahead every part that the scripts so far know of. */
export const fetchLazyParts = () => Promise.all(fetchers.map((fetchPage) => fetchPage()));

/** A page, or a part of one, whose script is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  waiting: ComponentChild = <Loading />,
) {
  let Page: ComponentType<Props> | undefined;
  const fetchPage = once(async () => {
    Page = (await load()).default;
  });
  fetchers.push(fetchPage);
  return function LazyPage(props: Props) {
    const { error } = useResource(fetchPage, []);
    if (Page) return <Page {...props} />;
    // Only a reload helps: browsers remember a failed import, and an upgrade renames the file.
    return error ? <Failure error={error} onRetry={() => location.reload()} /> : waiting;
  };
}
