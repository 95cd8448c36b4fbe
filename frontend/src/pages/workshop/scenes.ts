/** What the workshop's board shows: the sheet to draw on, the puzzle laid bare, or its proof. */

import type { Schemas } from "../../api/types";
import type { BoardContent } from "../../board/BoardView";
import { reasonHighlights } from "../../board/highlights";
import {
  type Cell,
  cellsByKey,
  findCells,
  keyOf,
  type Shape,
  symbolAt,
  symbolFor,
} from "../../board/model";
import { t } from "../../lib/words";
import { cellsWith, type DesignBoard, type Draft, rowsOf, type Sheet } from "./draft";

export type ProofStep = Schemas["ProofStep"];

const BLANK = "-";
const HIDDEN_BLANK = "_";

/** One shape for each sheet, so that the board is not rebuilt under a finger. */
const shapes = new WeakMap<Sheet["cells"], Shape>();

export function sheetScene({ sheet, cells }: Draft): BoardContent {
  const shape = shapes.get(sheet.cells) ?? { cells: sheet.cells, groups: [] };
  shapes.set(sheet.cells, shape);
  const paints = sheet.cells.map(keyOf).map((key) => [key, cells[key]?.colour ?? "empty"]);
  const board = rowsOf(sheet.cells, () => ".");
  return { label: t("workshop-scene-sheet"), shape, board, paints: Object.fromEntries(paints) };
}

/** The board with these cells open, and every other as `shut` draws it. */
function opened(board: DesignBoard, open: readonly Cell[], shut: (cell: Cell) => string) {
  const [isOpen, isBlank] = [new Set(open.map(keyOf)), new Set(board.blanks.map(keyOf))];
  return rowsOf(board.shape.cells, (cell) => {
    if (!isOpen.has(keyOf(cell))) return shut(cell);
    const around = cellsByKey(board.shape).get(keyOf(cell))?.neighbours ?? [];
    const mines = around.filter((each) => symbolAt(board.layout, each) === "*");
    return isBlank.has(keyOf(cell)) ? BLANK : symbolFor(mines.length);
  });
}

export function puzzleScene(
  draft: Draft,
  board: DesignBoard,
  stuck?: string[] | null,
): BoardContent {
  const shut = (cell: Cell) => (draft.cells[keyOf(cell)]?.blank ? HIDDEN_BLANK : ".");
  return {
    label: t("workshop-scene-puzzle"),
    shape: board.shape,
    board: opened(board, board.clues, shut),
    layout: board.layout,
    isSolved: true,
    highlights: { faults: findCells(stuck ?? [], "."), locked: cellsWith(draft, "locked") },
  };
}

/** The position before a step, with what the step rests on and what it proves. */
export function proofScene(board: DesignBoard, steps: ProofStep[], index: number): BoardContent {
  const [taken, step] = [steps.slice(0, index), steps[index]];
  const flags = new Set(taken.flatMap(({ mines }) => mines.map(keyOf)));
  const open = [...board.clues, ...taken.flatMap((each) => each.opened)];
  const rows = opened(board, open, (cell) => (flags.has(keyOf(cell)) ? "F" : "."));
  const highlights = step
    ? { ...reasonHighlights(step.reasons), safe: step.safe, mines: step.mines }
    : { faults: findCells(rows, ".") };
  return { label: t("workshop-proof"), shape: board.shape, board: rows, highlights };
}
