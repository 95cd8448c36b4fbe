import { batch, signal } from "@preact/signals";
import { ApiError, hasCode } from "../api/errors";
import { persist } from "../api/retry";
import type { Game, Move } from "../api/types";
import { isOver, rebase } from "./moves";

const LARGEST_BATCH = 256;

export interface Referee {
  send(seq: number, moves: Move[], timeout: AbortSignal): Promise<Game>;
  read(timeout: AbortSignal): Promise<Game>;
}

/** Unanswered moves, in a form that can outlive the page. */
export interface Backlog {
  seq: number;
  moves: Move[];
  /** How many of them have gone out as a batch, which may be repeated but never changed. */
  sent: number;
}

/** Sends moves in order, one batch at a time, until each has been applied exactly once. */
export class MoveQueue {
  readonly game;
  readonly pending = signal<Move[]>([]);
  /** Why answers are late, while they are. */
  readonly delay = signal<ApiError | null>(null);
  /** What stopped the queue. */
  readonly failure = signal<unknown>(null);
  private readonly sent = signal(0);
  private draining: Promise<void> | undefined;

  constructor(
    game: Game,
    private readonly referee: Referee,
  ) {
    this.game = signal(game);
  }

  get backlog(): Backlog | undefined {
    const moves = this.pending.value;
    return moves.length ? { seq: this.game.value.seq, moves, sent: this.sent.value } : undefined;
  }

  push(...moves: Move[]) {
    this.pending.value = [...this.pending.value, ...moves];
    this.draining ??= this.drain();
  }

  /** Carry on from an earlier page, unless the game has since moved on in some other way. */
  restore({ seq, moves, sent }: Backlog) {
    const applied = this.game.value.seq - seq;
    if (applied !== 0 && applied !== sent) return;
    this.sent.value = sent - applied;
    this.push(...moves.slice(applied));
  }

  /** Resolves once every move so far has its answer. */
  async settled() {
    await this.draining;
  }

  /** Take news of the game from elsewhere. With moves under way, their answer will bring it. */
  adopt(game: Game) {
    const known = this.game.value;
    if (!this.draining && !isOver(known) && game.seq >= known.seq) this.game.value = game;
  }

  private async drain() {
    // Lets the moves of one event share a batch, and `draining` be set before it is cleared.
    await Promise.resolve();
    try {
      while (this.pending.value.length) await this.sendBatch();
    } catch (error) {
      this.failure.value = error;
      // Moves that were refused would be refused again; after a server's fault they are kept.
      if (error instanceof ApiError && error.status < 500) this.pending.value = [];
    }
    this.draining = undefined;
  }

  private async sendBatch() {
    this.sent.value ||= Math.min(this.pending.value.length, LARGEST_BATCH);
    const { seq, board } = this.game.value;
    const moves = this.pending.value.slice(0, this.sent.value);
    try {
      const game = await this.patiently((timeout) => this.referee.send(seq, moves, timeout));
      this.accept(game, this.pending.value.slice(moves.length));
    } catch (error) {
      if (!hasCode(error, "stale_seq", "game_over")) throw error;
      const game = await this.patiently((timeout) => this.referee.read(timeout));
      this.accept(game, rebase(this.pending.value, board, game.board));
    }
  }

  private accept(game: Game, rest: Move[]) {
    batch(() => {
      this.game.value = game;
      this.pending.value = isOver(game) ? [] : rest;
      this.sent.value = 0;
    });
  }

  private patiently(request: (timeout: AbortSignal) => Promise<Game>) {
    const onWait = (cause: ApiError | null) => {
      this.delay.value = cause;
    };
    return persist(request, { onWait });
  }
}
