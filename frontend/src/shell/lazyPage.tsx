import type { ComponentType } from "preact";
import { once } from "../api/retry";
import { useResource } from "../state/useResource";
import { Failure, Loading } from "../ui/States";

/** A page whose script is fetched on its first visit. */
export function lazyPage(load: () => Promise<{ default: ComponentType }>) {
  let Page: ComponentType | undefined;
  const fetchPage = once(async () => {
    Page = (await load()).default;
  });
  return function LazyPage() {
    const { error } = useResource(fetchPage, []);
    if (Page) return <Page />;
    // Only a reload helps: browsers remember a failed import, and an upgrade renames the file.
    return error ? <Failure error={error} onRetry={() => location.reload()} /> : <Loading />;
  };
}
