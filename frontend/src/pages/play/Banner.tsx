import type { ComponentChildren } from "preact";
import { describeNeighbours } from "../../board/geometry";
import { flagMode, type Session } from "../../game/session";

/** A newcomer may come to a collection before any other board. */
function gestures() {
  const [tap, hold] = flagMode.value ? ["flag", "open"] : ["open", "flag"];
  return matchMedia("(pointer: coarse)").matches
    ? `Tap a cell to ${tap} it, and hold to ${hold} it.`
    : "Click a cell to open it, and right-click to flag it.";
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
