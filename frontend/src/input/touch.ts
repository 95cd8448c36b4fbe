import type { Cell, Point } from "../board/model";
import type { Playable } from "./playable";

export interface Hold {
  delayMs(): number;
  /** Whether a long press would do anything here. If not, a press of any length is a tap. */
  appliesTo(cell: Cell): boolean;
  showProgress(at: Point, delayMs: number): void;
  endProgress(completed: boolean): void;
}

export const SLOP_PX = 8;
/** A press that ends this near to becoming a long one was probably meant as one, and opens nothing. */
const DOUBTFUL_SHARE = 0.7;
const SURELY_A_TAP_MS = 300;
/** A touch this soon after a pan last scrolled is there to stop it. */
const COASTING_MS = 120;

interface Press {
  cell: Cell;
  from: Point;
  tapUntil: number;
  timer?: ReturnType<typeof setTimeout>;
}

/** Turns one finger into taps and holds. Times are the events' own, which a busy page cannot skew. */
export class TouchGestures {
  private press: Press | null = null;
  private coastingUntil = 0;

  constructor(
    private readonly game: Playable,
    private readonly hold: Hold,
  ) {}

  down(cell: Cell, from: Point, time: number) {
    this.cancel();
    if (this.isCoasting(time)) return;
    const press: Press = { cell, from, tapUntil: Number.POSITIVE_INFINITY };
    this.press = press;
    this.game.preview("tap", cell);
    if (!this.hold.appliesTo(cell)) return;
    const delayMs = this.hold.delayMs();
    press.tapUntil = time + Math.max(delayMs * DOUBTFUL_SHARE, SURELY_A_TAP_MS);
    press.timer = setTimeout(() => {
      this.game.act("hold", cell);
      this.finish(true);
    }, delayMs);
    this.hold.showProgress(from, delayMs);
  }

  move({ x, y }: Point) {
    const from = this.press?.from;
    if (from && Math.hypot(x - from.x, y - from.y) > SLOP_PX) this.cancel();
  }

  up(at: Point, time: number) {
    this.move(at);
    if (this.press && time < this.press.tapUntil) this.game.act("tap", this.press.cell);
    this.cancel();
  }

  /** Turn the press into a mark. */
  mark() {
    if (this.press) this.game.act("mark", this.press.cell);
    this.cancel();
  }

  isCoasting(time: number) {
    return time < this.coastingUntil;
  }

  /** The browser has taken the finger over, to scroll with it. */
  panned(time: number) {
    this.cancel();
    this.coastingUntil = time + COASTING_MS;
  }

  scrolled(time: number) {
    if (this.isCoasting(time)) this.panned(time);
  }

  cancel() {
    this.finish(false);
  }

  private finish(held: boolean) {
    if (!this.press) return;
    clearTimeout(this.press.timer);
    this.press = null;
    this.game.preview("tap", null);
    this.hold.endProgress(held);
  }
}
