import { useLayoutEffect, useMemo } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { type Address, hrefOf, isOrdinary, parseAddress, rememberAsHome } from "../../game/address";
import { serverDealer } from "../../game/sync/dealer";
import { lazy } from "../../shell/lazy";
import { NotFound } from "../../shell/NotFound";
import { findVariant } from "../../state/variants";
import { Picker } from "./choosing/Picker";
import { type Host, Table } from "./table/Table";
import { useVariants } from "./useVariants";

const CustomBoard = lazy(() => import("./choosing/CustomBoard"));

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
        <Table key={href} address={address} dealer={serverDealer(address)} />
      )}
    </div>
  );
}

export function PlayPage() {
  const { url } = useLocation();
  const { params, query } = useRoute();
  const waiting = useVariants();
  const address = useMemo(() => parseAddress(params, query), [url, !waiting]);
  if (waiting) return waiting;
  return address ? <Play address={address} /> : <NotFound />;
}

/** One game against others, filling the page: there is no New game, hint or pause. */
export function GameTable({ gameId, ...host }: Host & { gameId: string }) {
  const address = { game: gameId };
  return (
    useVariants() ?? (
      <div class="play">
        <Table key={gameId} address={address} dealer={serverDealer(address)} isRace {...host} />
      </div>
    )
  );
}
