import { batch, signal } from "@preact/signals";
import { ApiError, canRetry, hasCode, isSignedOut } from "../../api/errors";
import { orSaved, withRetries } from "../../api/retry";
import type { Game, Move } from "../../api/types";
import {
  FIRST_CLICK_LASTS_MS,
  foresee,
  isOver,
  isUnstarted,
  rebase,
  type UnsentMove,
  withLateChords,
} from "../rules/moves";
import type { Neighbours } from "../rules/play";

const LARGEST_BATCH = 256;

/** Whoever has the mines and the clock: the server, or in practice the browser. */
export interface Referee {
  send(seq: number, moves: Move[], timeout: AbortSignal): Promise<Game>;
  read(timeout?: AbortSignal): Promise<Game>;
  setPaused(paused: boolean, isAutomatic?: boolean): Promise<Game>;
}

/** Unanswered moves, in a form that can outlive the page. */
export interface Backlog {
  seq: number;
  moves: UnsentMove[];
  /** How many of them have gone out as a batch, which may be repeated but never changed. */
  sent: number;
  /** The board that they were made on. Released pages did not store it. */
  board?: string[];
}

const isReveal = (move: Move) => move.action === "reveal";

/** Sends moves in order, one batch at a time, until each has been applied exactly once. */
export class MoveQueue {
  readonly game;
  readonly pending = signal<UnsentMove[]>([]);
  /** Why answers are late, while they are. */
  readonly delay = signal<ApiError | null>(null);
  /** What stopped the queue. */
  readonly failure = signal<unknown>(null);
  private readonly sent = signal(0);
  private draining: Promise<void> | undefined;
  /** News came while moves were under way, and may be later than their answer. */
  private hasMissedNews = false;
  private readonly stopped = new AbortController();

  constructor(
    game: Game,
    private readonly referee: Referee,
    readonly neighbours: Neighbours,
  ) {
    this.game = signal(game);
  }

  get backlog(): Backlog | undefined {
    const moves = this.pending.value;
    const { seq, board } = this.game.value;
    return moves.length ? { seq, moves, sent: this.sent.value, board } : undefined;
  }

  push(...moves: UnsentMove[]) {
    this.pending.value = [...this.pending.value, ...moves];
    this.draining ??= this.drain();
  }

  /** Take on the moves of a page that has closed, as far as they still mean the same. */
  restore({ seq, moves, sent, board: seen = [] }: Backlog) {
    const { board, ahead, seq: now } = this.game.value;
    const after = (made: Move[]) => foresee(board, made, ahead, this.neighbours);
    const isAlone = !this.pending.value.length;
    if (isAlone && now === seq) {
      this.sent.value = sent;
      return this.push(...moves);
    }
    // Another tab's batch may have been as long, so the board must show this one's work too.
    const again = after(moves.slice(0, sent));
    const hasArrived =
      now === seq + sent && !again.opening.length && again.board.join() === board.join();
    if (isAlone && hasArrived) return this.push(...moves.slice(sent));
    const fresh = after(this.pending.value).board;
    this.push(...rebase(moves, seen, fresh, this.neighbours));
  }

  /** Send nothing more. */
  stop(reason: ApiError) {
    this.stopped.abort(reason);
    this.failure.value = reason;
    this.pending.value = [];
  }

  /** The player has left the board, so a click that is still waiting must not start its clock. */
  withdrawFirstClick() {
    if (!this.firstClick) return;
    this.pending.value = this.pending.value.map((move) => ({ ...move, madeAt: undefined }));
  }

  /** The waiting move that would start the clock. */
  get firstClick() {
    return isUnstarted(this.game.value) ? this.pending.value.find(isReveal) : undefined;
  }

  private get isTooLateToStart() {
    const click = this.firstClick;
    return click !== undefined && Date.now() - (click.madeAt ?? 0) > FIRST_CLICK_LASTS_MS;
  }

  /** Resolves once every move so far has its answer. */
  async settled() {
    await this.draining;
  }

  /** True once every move so far has its answer, or false as soon as answers are late. */
  async settledSoon() {
    let unsubscribe = () => {};
    const late = new Promise<boolean>((resolve) => {
      unsubscribe = this.delay.subscribe((cause) => cause && resolve(false));
    });
    return Promise.race([late, this.settled().then(() => true)]).finally(unsubscribe);
  }

  /** Take news of the game from elsewhere. With moves under way, their answer comes first. */
  adopt(game: Game) {
    const known = this.game.value;
    if (isOver(known) || game.seq < known.seq || this.failure.value) return;
    if (this.draining) {
      this.hasMissedNews = true;
      return;
    }
    const waiting = this.pending.value;
    const isAsItWas = game.seq === known.seq;
    this.accept(
      game,
      isAsItWas ? waiting : rebase(waiting, known.board, game.board, this.neighbours),
    );
    if (this.pending.value.length) this.push();
  }

  /** Learn what happened elsewhere. A failure can wait: the next move catches up too. */
  catchUp() {
    return this.readAndAdopt().catch(() => {});
  }

  private async readAndAdopt(timeout?: AbortSignal) {
    const { paused } = this.game.value;
    const game = await this.referee.read(timeout);
    // A pause does not change `seq`, so a reading that one has overtaken would undo it.
    if (paused === this.game.value.paused || isOver(game)) this.adopt(game);
    return game;
  }

  /** Not retried, since a pause that came much later would be a surprise. */
  async setPaused(paused: boolean, { isAutomatic = false } = {}) {
    if (!(await this.settledSoon())) throw new ApiError(0);
    try {
      const game = await this.referee.setPaused(paused, isAutomatic);
      await this.settled();
      this.adopt(game);
    } catch (error) {
      // Only its answer may have been lost, and the page must not show a clock that is not so.
      const reading = this.patiently((timeout) => this.readAndAdopt(timeout));
      const game = await orSaved(reading, this.game.value);
      if (game.paused !== paused) throw error;
    }
  }

  private async drain() {
    // Lets the moves of one event share a batch, and `draining` be set before it is cleared.
    await Promise.resolve();
    try {
      // Moves that were made as a pause began wait for its end.
      while (this.pending.value.length && !this.game.value.paused) await this.sendBatch();
    } catch (error) {
      this.failure.value = error;
      // Moves are kept for "Try again" or for signing in, unless they would only be refused again.
      if (!canRetry(error) && !isSignedOut(error)) this.pending.value = [];
    }
    this.draining = undefined;
    if (this.hasMissedNews) this.catchUp();
    this.hasMissedNews = false;
  }

  private async sendBatch() {
    this.sent.value ||= Math.min(this.pending.value.length, LARGEST_BATCH);
    const { seq, board } = this.game.value;
    const moves = this.pending.value
      .slice(0, this.sent.value)
      .map(({ orChord, madeAt, ...move }) => move);
    const send = (timeout: AbortSignal) => {
      // Only reading the game tells whether an earlier attempt arrived.
      if (this.isTooLateToStart) throw new ApiError(409, { code: "stale_seq" });
      return this.referee.send(seq, moves, timeout);
    };
    try {
      const game = await this.patiently(send);
      this.accept(
        game,
        withLateChords(this.pending.value.slice(moves.length), game, this.neighbours),
      );
    } catch (error) {
      if (!hasCode(error, "stale_seq", "game_over", "paused")) throw error;
      const game = await this.patiently((timeout) => this.referee.read(timeout));
      const all = this.pending.value;
      const isDropped = this.isTooLateToStart && isUnstarted(game);
      const unsent = isDropped ? all.slice(0, all.findIndex(isReveal)) : all;
      const isAsItWas = game.paused && game.seq === seq;
      this.accept(game, isAsItWas ? unsent : rebase(unsent, board, game.board, this.neighbours));
    }
  }

  private accept(game: Game, rest: UnsentMove[]) {
    batch(() => {
      // Not every answer brings a look-ahead, and an older one stays true.
      this.game.value = { ...game, ahead: game.ahead ?? this.game.value.ahead };
      this.pending.value = isOver(game) ? [] : rest;
      this.sent.value = 0;
    });
  }

  /** Repeat a request about this game until it is answered, with `delay` saying why it is late. */
  patiently(request: (timeout: AbortSignal) => Promise<Game>) {
    const onWait = (cause: ApiError | null) => {
      this.delay.value = cause;
    };
    return withRetries(request, { onWait, signal: this.stopped.signal });
  }
}
