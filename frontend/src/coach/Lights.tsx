import type { Highlights } from "../board/api";
import type { Position } from "../board/model";
import { describeLights, sideNames } from "./describeLights";
import "./lights.css";

interface Props {
  lit: Highlights;
  position: Position;
  turned: boolean;
  /** What to call the two sides. */
  sides?: [string, string];
}

/** A key to the two sides of a step, and all that is lit in words, for screen readers. */
export function Lights({ lit, position, turned, sides = sideNames() }: Props) {
  return (
    <>
      {lit.second && (
        <span class="lights-key" aria-hidden="true">
          <span class="side-first">{sides[0]}</span>
          <span class="side-second">{sides[1]}</span>
        </span>
      )}
      <span class="visually-hidden"> {describeLights(lit, position, turned, sides)} </span>
    </>
  );
}
