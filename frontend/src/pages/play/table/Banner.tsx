import type { ComponentChildren } from "preact";
import { describeNeighbours } from "../../../board/polygons/extent";
import type { Session } from "../../../game/session";
import { gestureNames } from "../../../input/gestureNames";

/** A newcomer may come to a collection before any other board. */
function gestures() {
  const { open, flag } = gestureNames();
  return `${open} a cell to open it. ${flag} one to flag it.`;
}

/** What stays in view above the board. */
export function Banner({ session, children }: { session?: Session; children: ComponentChildren }) {
  const { place, shape } = session ?? {};
  return (
    <div class="banner">
      {children}
      {place && (
        <div class="place">
          <h2>
            {place.number}. {place.board.title}
          </h2>{" "}
          <a href={`/campaign/${place.slug}`}>{place.title}</a>
          <p>
            {place.board.sentence} {place.number === 1 && gestures()}
          </p>
        </div>
      )}
      {shape && <p class="neighbours">{describeNeighbours(shape)}</p>}
    </div>
  );
}
