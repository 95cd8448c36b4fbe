import { type Cell, sameCell } from "../board/model";
import type { Intent } from "../game/rules/moves";
import type { Playable } from "./playable";

export const LEFT = 0;
const MIDDLE = 1;
export const RIGHT = 2;

/** Turns mouse buttons into intents. A cell of null is anywhere off the board. */
export class MouseGestures {
  private press: { intent: Intent; cell: Cell } | null = null;

  constructor(
    private readonly game: Playable,
    private readonly pressFollows: () => boolean,
  ) {}

  /** `bothDown` is whether the left and the right button are now held together. */
  down(button: number, bothDown: boolean, cell: Cell) {
    if (button === RIGHT && !bothDown) {
      this.game.act("mark", cell);
    } else if (button <= RIGHT) {
      this.press = { intent: button === MIDDLE || bothDown ? "chord" : "tap", cell };
      this.move(cell);
    }
  }

  move(cell: Cell | null) {
    if (!cell) return this.cancel();
    if (!this.press) return;
    if (this.pressFollows()) this.press.cell = cell;
    this.game.preview(this.press.intent, sameCell(cell, this.press.cell) ? cell : null);
  }

  /** The first release ends a press, so a two-button chord works in either order, and once. */
  up(cell: Cell | null) {
    this.move(cell);
    const { press } = this;
    if (press && sameCell(cell, press.cell)) this.game.act(press.intent, press.cell);
    this.cancel();
  }

  cancel() {
    if (this.press) this.game.preview(this.press.intent, null);
    this.press = null;
  }
}
