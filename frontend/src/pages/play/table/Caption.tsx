import type { Variant } from "../../../api/types";
import { describeNeighbours } from "../../../board/polygons/extent";
import { whyUnranked } from "../../../game/result";
import type { Session } from "../../../game/session";
import { howToPlay } from "../../../input/gestureNames";
import { formatDay } from "../../../lib/format";
import { rich, t } from "../../../lib/words";
import { opensCells } from "../../../state/variants";

/** What a board says for itself while nothing else is being said. */
export function Caption({ session, variant }: { session?: Session; variant: Variant }) {
  const { game, place, shape } = session ?? {};
  const isNew = !game || game.seq === 0;
  const told = place?.board.sentence || shape?.text;
  const notes = [
    game?.daily && t("play-daily-for", { day: formatDay(game.daily) }),
    session?.isPractice && t("play-practice-note"),
    !place && game?.unranked_reason && whyUnranked(game.unranked_reason),
  ].filter(Boolean);
  const rules = [
    // A newcomer may come to a collection before any other board.
    place?.number === 1 && howToPlay(opensCells(variant)),
    shape && describeNeighbours(shape),
    // A board that is only flagged is played unlike the ones around it in a collection.
    isNew && (!opensCells(variant) || (!told && !notes.length)) && variant.summary,
  ].filter(Boolean);
  return (
    <div class="caption">
      {told && <p class="told">{told}</p>}
      {shape?.author && <p>{rich("play-author", { author: shape.author })}</p>}
      <p>
        {isNew && game?.start && game.status === "ready" && (
          <strong>{t("play-start-cross")} </strong>
        )}
        {[...rules, ...notes].join(" ")}
      </p>
    </div>
  );
}
