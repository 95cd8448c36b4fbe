import { api, unwrap } from "../../api/client";
import type { Game, Schemas } from "../../api/types";
import { gamePath } from "../../game/server";
import { playerStore } from "../../lib/storage";
import { useResource } from "../../lib/useResource";

export type Place = Schemas["GameCollection"];

export const isInCollection = (game?: Game) => game?.unranked_reason === "collection";

/** Where a game's board stands in the campaign, or in another collection. */
export function usePlace(game: Game | undefined): Place | undefined {
  const id = isInCollection(game) ? game?.id : undefined;
  const { data } = useResource(async () => {
    if (!id) return undefined;
    const place = await unwrap(api.GET("/api/v1/games/{id}/collection/", gamePath(id)));
    playerStore.write("place", { id, place });
    return place;
  }, [id]);
  // The last one is kept for a reload without a connection.
  const last = id ? playerStore.read<{ id: string; place: Place }>("place") : undefined;
  return data ?? (last?.id === id ? last?.place : undefined);
}

export function PlaceBanner({ place }: { place: Place }) {
  return (
    <div class="place">
      <h2>
        {place.number}. {place.board.title}
      </h2>{" "}
      <a href={`/campaign/${place.slug}`}>{place.title}</a>
      <p>{place.board.sentence}</p>
    </div>
  );
}
