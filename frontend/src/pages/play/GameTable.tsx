import { serverDealer } from "../../game/sync/dealer";
import { type Host, Table } from "./Table";
import { useVariants } from "./useVariants";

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
