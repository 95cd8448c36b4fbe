import type { Cell } from "../board/model";
import type { Intent } from "../game/rules/moves";

/** Whatever gestures are played on. */
export interface Playable {
  /** Show what a press would do on release; null when it is over. */
  preview(intent: Intent, cell: Cell | null): void;
  /** The move that an intent would make just now, or null. */
  resolve(intent: Intent, cell: Cell): string | null;
  act(intent: Intent, cell: Cell): void;
  /** Open the other cells of a line or a colour, if its mines are all flagged. */
  openRest(cells: readonly Cell[], mines: number): void;
}
