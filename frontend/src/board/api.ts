import type { Cell, Point } from "./model";

/** The clues on one side of an argument. */
export interface Side {
  /** Its numbers. */
  clues?: readonly Cell[];
  /** Its totals: on squares by row and column, on a shaped board by index into the groups. */
  rows?: readonly number[];
  cols?: readonly number[];
  groups?: readonly number[];
  /** The cells that those clues count. */
  area?: readonly Cell[];
}

/** A name for a cell or a total on a shaped board, which has no rows or columns to go by. */
export interface Tag {
  text: string;
  cell?: Cell;
  group?: number;
}

/** What is lit. The fields of `Side` are the first, or the only, side. */
export interface Highlights extends Side {
  second?: Side;
  safe?: readonly Cell[];
  mines?: readonly Cell[];
  /** Something amiss: a wrong flag, a guess. */
  faults?: readonly Cell[];
  /** In the workshop, the cells that the finisher leaves alone. */
  locked?: readonly Cell[];
  /** The cells that a sentence is about. */
  subject?: readonly Cell[];
  /** What a trial takes for granted, and whether the lit clues then cannot be met. */
  supposed?: { safe: readonly Cell[]; mines: readonly Cell[]; broken: boolean };
  /** Where a move was made. */
  pointer?: Cell | null;
  /** Numbers the rows and columns of a square board, as they are drawn. */
  labelled?: boolean;
  tags?: readonly Tag[];
}

/** All that a page may ask of a drawn board, whichever renderer drew it. */
export interface BoardApi {
  /** Rows are drawn as columns. */
  readonly upright: boolean;
  readonly input: BoardInput;
  /** Show the keyboard's cursor. */
  focus(): void;
  /** Scroll the board, never the page, to as many as fit: cells before totals, earlier first. */
  bringIntoView(cells: readonly Cell[], groups?: readonly number[]): void;
}

/** A line's or a colour's total. `mines` is unknown while a game is being dealt. */
export interface Total {
  cells: readonly Cell[];
  mines?: number;
}

/** A cell, a total, or with neither, anywhere else. */
export interface Target {
  cell?: Cell;
  total?: Total;
}

/** The side of a board that `input/` works with. */
export interface BoardInput {
  readonly events: Pick<HTMLElement, "addEventListener">;
  /** The one cell in the tab order. */
  readonly cursor: Cell;
  /** What a mouse, a pen or a finger is on, or a key is aimed at. */
  targetOf(event: Event): Target;
  targetAt(point: Point): Target;
  moveCursor(cell: Cell, show?: boolean): void;
  /** Take the focus from wherever it is. */
  hideCursor(): void;
  /** What has the focus, if the board has it. */
  focused(): Target | undefined;
  /** Whether that is on screen, with nothing over it. */
  showsFocus(): boolean;
  /** Draw these cells pushed in, and no others. */
  press(cells: readonly Cell[]): void;
  /** Draw pencil marks, given as a colour for each "row,col". */
  pencil(marks: Readonly<Record<string, string>>): void;
  /** Draw the eye to a cell. */
  nudge(cell: Cell): void;
  /** Note what lies at a point, by default the middle. The answer puts it back there after a zoom. */
  anchor(at?: Point): () => void;
}
