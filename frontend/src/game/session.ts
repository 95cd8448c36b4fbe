import { computed, signal } from "@preact/signals";
import type { Action, Move, Variant } from "../api/types";
import { type Cell, countFlags, isShut, sameCell, symbolAt } from "../board/geometry";
import { settings } from "../state/settings";
import { opensCells } from "../state/variants";
import { actionFor, type Intent } from "./intents";
import { cellsUnder, foresee, isOver, markCycle, markFor } from "./moves";
import type { MoveQueue } from "./queue";

/** The clock is corrected only when it is this far from the server's, so that it never stutters. */
const CLOCK_TOLERANCE_MS = 1000;

export const flagMode = signal(false);

/** One game as its player sees it: the server's last word, plus the moves made since. */
export class Session {
  readonly view = computed(() => foresee(this.game.board, this.queue.pending.value));
  readonly minesLeft = computed(() => this.game.mines - countFlags(this.view.value.board.join("")));
  /** When the clock started, on the scale of `performance.now()`. */
  readonly startedAt = signal<number | null>(null);
  /** Counts tries to begin anywhere but at the start cell. */
  readonly falseStarts = signal(0);
  private readonly undoMoves = signal<Move[]>([]);
  private readonly held = signal<{ intent: Intent; cell: Cell; wasShut: boolean } | null>(null);

  /** The cells to draw pushed in: under the pointer, or waiting to open. */
  readonly sunk = computed(() => {
    const { board, opening } = this.view.value;
    const held = this.held.value;
    const action = held && this.resolve(held.intent, held.cell);
    if (!action) return opening;
    const cells = action === "chord" ? cellsUnder(board, { action, ...held.cell }) : [held.cell];
    return [...opening, ...cells];
  });

  constructor(
    readonly queue: MoveQueue,
    readonly variant: Variant,
  ) {
    queue.game.subscribe(({ status, elapsed_ms }) => {
      const startedAt = performance.now() - elapsed_ms;
      const drift = Math.abs(startedAt - (this.startedAt.peek() ?? Number.NEGATIVE_INFINITY));
      if (status === "playing" && drift > CLOCK_TOLERANCE_MS) this.startedAt.value = startedAt;
    });
  }

  get game() {
    return this.queue.game.value;
  }

  get elapsedMs() {
    const startedAt = this.startedAt.value;
    return this.game.result?.time_ms ?? (startedAt === null ? 0 : performance.now() - startedAt);
  }

  /** Offered where no move can lose or uncover anything, so taking one back is just another mark. */
  get offersUndo() {
    return settings.value.undo && !opensCells(this.variant);
  }

  get canUndo() {
    return this.offersUndo && !isOver(this.game) && this.undoMoves.value.length > 0;
  }

  /** Show what a press would do on release; null when it is over. */
  preview(intent: Intent, cell: Cell | null) {
    const held = this.held.value;
    if (held?.intent === intent && sameCell(held.cell, cell)) return;
    this.held.value = cell && { intent, cell, wasShut: isShut(this.symbolAt(cell)) };
  }

  /** The move that an intent would make on a cell just now, if any. */
  resolve(intent: Intent, cell: Cell): Action | null {
    if (isOver(this.game) || this.queue.failure.value) return null;
    if (this.awaitsStart) {
      const opens = intent === "tap" || intent === "open" || (intent === "hold" && flagMode.value);
      return opens && sameCell(cell, this.game.start) ? "reveal" : null;
    }
    if (this.view.value.opening.some((each) => sameCell(each, cell))) return null;
    const symbol = this.symbolAt(cell);
    // A hidden cell that a flood opens under the finger must not turn the press into a chord.
    const held = this.held.value;
    if (intent === "tap" && held?.wasShut && !isShut(symbol)) return null;
    return actionFor(intent, {
      symbol,
      cycle: markCycle(this.variant, settings.value.questionMarks),
      opensCells: opensCells(this.variant),
      flagMode: flagMode.value,
    });
  }

  act(intent: Intent, cell: Cell) {
    const action = this.resolve(intent, cell);
    if (!action) {
      if (this.awaitsStart) this.falseStarts.value++;
      return;
    }
    const previous = this.offersUndo && markFor(this.symbolAt(cell));
    if (previous) this.undoMoves.value = [...this.undoMoves.value, { action: previous, ...cell }];
    if (action === "reveal") this.startedAt.value ??= performance.now();
    this.play({ action, ...cell });
  }

  undo() {
    const move = this.undoMoves.value.at(-1);
    if (!move || !this.canUndo) return;
    this.undoMoves.value = this.undoMoves.value.slice(0, -1);
    this.play(move);
  }

  private get awaitsStart() {
    const { start, status } = this.game;
    return start !== null && status === "ready" && !this.queue.pending.value.length;
  }

  private symbolAt(cell: Cell) {
    return symbolAt(this.view.value.board, cell);
  }

  private play(move: Move) {
    this.queue.push({ ...move, at_ms: Math.round(this.elapsedMs) });
  }
}
