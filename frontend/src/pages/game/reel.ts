import type { Schemas } from "../../api/types";

export type Replay = Schemas["Replay"];

/** A program's moves may all share one instant, and a game may be left open overnight. */
const SHORTEST_WAIT_MS = 20;
const LONGEST_WAIT_MS = 10_000;

/**
 * A replay laid out for watching. Its spots are milliseconds of playback: the game's own time,
 * but for waits that are too short to see or too long to sit through.
 */
export class Reel {
  /** The spot at which each count of moves, from none to all, has been made. */
  private readonly spots = [0];

  constructor(readonly replay: Replay) {
    replay.moves.forEach(({ at_ms }, index) => {
      const wait = Math.max(SHORTEST_WAIT_MS, at_ms - this.timeOf(index));
      this.spots.push(this.spotOf(index) + Math.min(LONGEST_WAIT_MS, wait));
    });
  }

  get length() {
    return this.spots.at(-1) ?? 0;
  }

  spotOf(count: number) {
    return this.spots[Math.max(0, count)] ?? this.length;
  }

  /** How many moves have been made by a spot. */
  countAt(spot: number) {
    return this.spots.findLastIndex((each) => each <= spot);
  }

  /** What the game's clock showed at a spot. */
  clockAt(spot: number) {
    if (spot >= this.length) return this.replay.game.elapsed_ms;
    const count = this.countAt(spot);
    const share = (spot - this.spotOf(count)) / (this.spotOf(count + 1) - this.spotOf(count));
    return this.timeOf(count) + share * (this.timeOf(count + 1) - this.timeOf(count));
  }

  /** The server says what each move changed, so no rule of the game is repeated here. */
  boardAfter(count: number): string[] {
    const rows = this.replay.first_board.map((row) => [...row]);
    for (const { changes } of this.replay.moves.slice(0, count)) {
      for (const { row, col, symbol } of changes) rows[row]?.splice(col, 1, symbol);
    }
    return rows.map((row) => row.join(""));
  }

  private timeOf(count: number) {
    return this.replay.moves[count - 1]?.at_ms ?? 0;
  }
}
