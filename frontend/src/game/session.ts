import { computed, signal } from "@preact/signals";
import type { Action, Move, Schemas, Variant } from "../api/types";
import { type Cell, countFlags, keyOf, type Shape, sameCell, symbolAt } from "../board/model";
import { deviceStore } from "../lib/storage";
import { settings } from "../state/settings";
import { opensCells } from "../state/variants";
import {
  actionFor,
  foresee,
  type Intent,
  isOver,
  isUnstarted,
  markCycle,
  markFor,
  type UnsentMove,
} from "./rules/moves";
import { canOpen } from "./rules/play";
import type { MoveQueue } from "./sync/queue";

/** The clock is corrected only when it is this far from the server's, so that it never stutters. */
const CLOCK_TOLERANCE_MS = 1000;

export const flagMode = signal(deviceStore.read<boolean>("flagMode") ?? false);
flagMode.subscribe((isOn) => deviceStore.write("flagMode", isOn || undefined));

/** What a player has on the table that the referee does not know of. */
export interface Notes {
  /** The moves that would take back each mark, the latest last. */
  undo: Move[];
  /** Pencil colours, by `keyOf`. */
  pencilled: Record<string, string>;
}

/** Where a board stands in the campaign, or in another collection. */
export type GameCollection = Schemas["GameCollection"];

/** What the server tells of a board once, apart from the game. */
export interface BoardDetails {
  shape?: Shape;
  place?: GameCollection;
  design?: Pick<Schemas["DesignSummary"], "id" | "title" | "published_at">;
}

interface Extras extends BoardDetails {
  notes?: Notes;
  isPractice?: boolean;
}

/** One game as its player sees it: the referee's last word, plus the moves made since. */
export class Session {
  readonly view = computed(() => {
    const { board, ahead } = this.game;
    return foresee(board, this.queue.pending.value, ahead, this.queue.neighbours);
  });
  readonly minesLeft = computed(() => this.game.mines - countFlags(this.view.value.board.join("")));
  /** When the running clock started, on the scale of `performance.now()`. */
  readonly startedAt = signal<number | null>(null);
  /** Counts the reveals and chords made on this page. */
  readonly opened = signal(0);
  /** The player has given up, though the referee may not have heard yet. */
  readonly isGivenUp = signal(false);
  readonly notes;
  readonly shape;
  readonly place;
  readonly design;
  readonly isPractice;

  constructor(
    readonly queue: MoveQueue,
    readonly variant: Variant,
    { shape, place, design, notes = { undo: [], pencilled: {} }, isPractice = false }: Extras = {},
  ) {
    this.notes = signal(notes);
    this.shape = shape;
    this.place = place;
    this.design = design;
    this.isPractice = isPractice;
    queue.game.subscribe(({ status, paused, elapsed_ms }) => {
      const startedAt = performance.now() - elapsed_ms;
      const drift = Math.abs(startedAt - (this.startedAt.peek() ?? Number.NEGATIVE_INFINITY));
      // A race's clock runs from its countdown, before the first move.
      const isRunning = status === "playing" || (status === "ready" && elapsed_ms > 0);
      const isStanding = status === "ready" && !isRunning && !queue.firstClick;
      if (paused || isStanding) this.startedAt.value = null;
      else if (isRunning && drift > CLOCK_TOLERANCE_MS) this.startedAt.value = startedAt;
    });
  }

  get game() {
    return this.queue.game.value;
  }

  get elapsedMs() {
    const { result, elapsed_ms } = this.game;
    const startedAt = this.startedAt.value;
    return result?.time_ms ?? (startedAt === null ? elapsed_ms : performance.now() - startedAt);
  }

  /** Whether a move can be made just now. */
  get isLive() {
    const { game, queue, isGivenUp } = this;
    return !isOver(game) && !game.paused && !queue.failure.value && !isGivenUp.value;
  }

  get hasMoves() {
    return this.game.seq > 0 || this.queue.pending.value.length > 0;
  }

  /** Whether only the start cell can be played. */
  get awaitsStartCell() {
    const { start, status } = this.game;
    return start !== null && status === "ready" && !this.queue.pending.value.length;
  }

  /** Offered where no move can lose or uncover anything, so taking one back is just another mark. */
  get offersUndo() {
    return settings.value.undo && !opensCells(this.variant);
  }

  get canUndo() {
    return this.offersUndo && this.isLive && this.notes.value.undo.length > 0;
  }

  symbolAt(cell: Cell) {
    return symbolAt(this.view.value.board, cell);
  }

  /** Whether the cell has been opened, and its number is on its way. */
  isOpening(cell: Cell) {
    return this.view.value.opening.some((each) => sameCell(each, cell));
  }

  /** The move that an intent would make on a cell just now, if any. */
  resolve(intent: Intent, cell: Cell): Action | null {
    if (!this.isLive) return null;
    if (this.awaitsStartCell) {
      const opens = intent === "tap" || intent === "open" || (intent === "hold" && flagMode.value);
      return opens && sameCell(cell, this.game.start) ? "reveal" : null;
    }
    if (this.isOpening(cell)) return intent === "mark" || intent === "hold" ? null : "chord";
    const symbol = this.symbolAt(cell);
    // A flood that is on its way may have opened this cell too; if not, the chord does nothing.
    if (intent === "chord" && canOpen(symbol) && this.view.value.opening.length) return "chord";
    return actionFor(intent, {
      symbol,
      cycle: markCycle(this.variant, settings.value.questionMarks),
      opensCells: opensCells(this.variant),
      flagMode: flagMode.value,
      touchesHidden: this.queue.neighbours(cell).some((each) => canOpen(this.symbolAt(each))),
    });
  }

  /** Make the move that `resolve` gave for a gesture. */
  play(action: Action, cell: Cell) {
    // A flag and then a click beside it is how a chord is made.
    const around = this.queue.neighbours(cell);
    const followsFlag = this.queue.pending.value.some(
      (move) => move.action === "flag" && around.some((each) => sameCell(each, move)),
    );
    const mayBeOpen = action === "reveal" && this.view.value.opening.length > 0;
    this.make(action, cell, mayBeOpen && followsFlag ? true : undefined);
  }

  private make(action: Action, { row, col }: Cell, orChord?: true) {
    const previous = this.offersUndo && markFor(this.symbolAt({ row, col }));
    if (previous) this.note({ undo: [...this.notes.value.undo, { action: previous, row, col }] });
    if (action === "reveal") this.startedAt.value ??= performance.now();
    if (action === "reveal" || action === "chord") this.opened.value++;
    const madeAt = isUnstarted(this.game) ? Date.now() : undefined;
    this.send({ action, row, col, orChord, madeAt });
  }

  undo() {
    const { undo } = this.notes.value;
    const move = undo.at(-1);
    if (!move || !this.canUndo) return;
    this.note({ undo: undo.slice(0, -1) });
    this.send(move);
  }

  /** Open the rest of a line or a colour whose flags match its total. Like a chord, it trusts them. */
  openRest(cells: readonly Cell[], mines: number) {
    const flags = cells.filter((cell) => this.symbolAt(cell) === "F");
    if (flags.length !== mines || flagMode.value) return;
    for (const cell of cells) {
      if (this.resolve("open", cell) === "reveal") this.make("reveal", cell);
    }
  }

  pencil(cell: Cell, colour: string | null) {
    const { [keyOf(cell)]: _, ...others } = this.notes.value.pencilled;
    this.note({ pencilled: colour ? { ...others, [keyOf(cell)]: colour } : others });
  }

  private note(change: Partial<Notes>) {
    this.notes.value = { ...this.notes.value, ...change };
  }

  private send(move: UnsentMove) {
    this.queue.push({ ...move, at_ms: Math.round(this.elapsedMs) });
  }
}
