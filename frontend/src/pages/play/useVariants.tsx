import { withRetries } from "../../api/retry";
import { useResource } from "../../state/useResource";
import { loadVariants, variants } from "../../state/variants";
import { Failure, Loading } from "../../ui/States";

/** What to show in a table's place until the variants are known; nothing once they are. */
export function useVariants() {
  const { error, reload } = useResource(() => withRetries(loadVariants), []);
  if (variants.value.length) return null;
  return error ? <Failure error={error} onRetry={reload} /> : <Loading />;
}
