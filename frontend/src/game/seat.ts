import { batch, computed, signal } from "@preact/signals";
import type { Action } from "../api/types";
import { type Cell, isShut, sameCell } from "../board/model";
import { cellsUnder, FIRST_CLICK_LASTS_MS, type Intent } from "./rules/moves";
import type { Session } from "./session";

interface Gesture {
  intent: Intent;
  cell: Cell;
}

/** A player's place at the table. It takes their gestures, and outlasts the games played at it. */
export class Seat {
  /** Undefined while a game is being dealt. */
  readonly session = signal<Session | undefined>(undefined);
  /** Counts tries to begin anywhere but at the start cell. */
  readonly falseStarts = signal(0);
  readonly pencilled = computed(() => this.session.value?.notes.value.pencilled ?? {});
  /** Gestures on the empty board that stands in for a game on its way. */
  private readonly early = signal<(Gesture & { at: number })[]>([]);
  private readonly held = signal<(Gesture & { wasShut: boolean }) | null>(null);

  /** The cells to draw pushed in: under the pointer, or waiting to open. */
  readonly sunk = computed<Cell[]>(() => {
    const [session, held] = [this.session.value, this.held.value];
    if (!session) return [...this.early.value, ...(held ? [held] : [])].map(({ cell }) => cell);
    const { board, opening } = session.view.value;
    const action = held && this.resolve(held.intent, held.cell);
    if (!action) return opening;
    if (action !== "chord") return [...opening, held.cell];
    return [...opening, ...cellsUnder(board, { action, ...held.cell }, session.queue.neighbours)];
  });

  /** Put a game on the table, or none. Early gestures count only if it is in view, and as empty as it looked. */
  take(session?: Session) {
    const early = this.early
      .peek()
      .filter(({ at }) => !document.hidden && performance.now() - at < FIRST_CLICK_LASTS_MS);
    batch(() => {
      this.early.value = [];
      this.falseStarts.value = 0;
      this.session.value = session;
      if (session?.game.status !== "ready" || session.game.seq || session.queue.backlog) return;
      for (const { intent, cell } of early) this.act(intent, cell);
    });
  }

  /** Show what a press would do on release; null when it is over. */
  preview(intent: Intent, cell: Cell | null) {
    const [session, held] = [this.session.value, this.held.value];
    if (held?.intent === intent && sameCell(held.cell, cell)) return;
    const wasShut =
      cell && (!session || (isShut(session.symbolAt(cell)) && !session.isOpening(cell)));
    this.held.value = cell && { intent, cell, wasShut: Boolean(wasShut) };
  }

  /** The move that an intent would make on a cell just now, if any. */
  resolve(intent: Intent, cell: Cell): Action | null {
    const action = this.session.value?.resolve(intent, cell) ?? null;
    const held = this.held.value;
    // A hidden cell that a flood opens under the finger must not turn the press into a chord.
    const wasShut = intent === "tap" && held?.wasShut && sameCell(held.cell, cell);
    return action === "chord" && wasShut ? null : action;
  }

  act(intent: Intent, cell: Cell) {
    const session = this.session.value;
    const action = this.resolve(intent, cell);
    if (!session) this.early.value = [...this.early.value, { intent, cell, at: performance.now() }];
    else if (action) session.play(action, cell);
    else if (session.awaitsStartCell) this.falseStarts.value++;
  }

  openRest(cells: readonly Cell[], mines: number) {
    this.session.value?.openRest(cells, mines);
  }

  pencil(cell: Cell, colour: string | null) {
    this.session.value?.pencil(cell, colour);
  }
}
