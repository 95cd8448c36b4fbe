import { useLayoutEffect, useMemo } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { persist } from "../../api/retry";
import { type Address, hrefOf, isOrdinary, parseAddress, rememberAsHome } from "../../game/address";
import { useResource } from "../../lib/useResource";
import { NotFound } from "../../shell/NotFound";
import { findVariant, loadVariants, variants } from "../../state/variants";
import { Failure, Loading } from "../../ui/States";
import { CustomBoard } from "./CustomBoard";
import { Picker } from "./Picker";
import { Table } from "./Table";
import "./play.css";
import "./panel.css";
import "./compact.css";

function Play({ address }: { address: Address }) {
  const href = hrefOf(address);
  useLayoutEffect(() => {
    if (isOrdinary(address)) rememberAsHome(address);
  }, [address]);
  const variant = findVariant(address.variant ?? "");
  const needsSize = address.level === "custom" && address.rows === undefined;
  return (
    <div class="play">
      <Picker address={address} />
      {variant?.custom && needsSize ? (
        <CustomBoard address={address} limits={variant.custom} />
      ) : (
        <Table key={href} address={address} />
      )}
    </div>
  );
}

export function PlayPage() {
  const { url } = useLocation();
  const { params, query } = useRoute();
  const { error, reload } = useResource(() => persist(loadVariants), []);
  const isLoaded = variants.value.length > 0;
  const address = useMemo(() => parseAddress(params, query), [url, isLoaded]);
  if (!isLoaded) return error ? <Failure error={error} onRetry={reload} /> : <Loading />;
  return address ? <Play address={address} /> : <NotFound />;
}
