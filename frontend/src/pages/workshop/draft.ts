/** A design as it is edited: what each chosen cell of a sheet holds, and which lines have totals. */
import type { Schemas } from "../../api/types";
import { type Cell, cellOfKey, keyOf, symbolAt } from "../../board/model";
import { type Line, labelLines } from "./lines";

export type Design = Schemas["Design"];
export type DesignBoard = Schemas["DesignBoard"];
export type Sheet = Omit<Schemas["Sheet"], "lines"> & { lines: Line[] };

/** The colour of a cell that counts towards no colour's total. */
export const PLAIN = "plain";
/** The direction of a line that a file brought, and that is none of its tiling's. */
const OWN = "own";

export type Mark = "mine" | "open" | "blank" | "locked";
export type Content = { colour: string } & Partial<Record<Mark, boolean>>;

export interface Draft {
  sheet: Sheet;
  /** By "row,col". */
  cells: Readonly<Record<string, Content>>;
  lines: readonly Line[];
}

/** With no colour, the cell is rubbed out. */
export function paint(draft: Draft, cell: Cell, colour?: string): Draft {
  const { [keyOf(cell)]: content, ...others } = draft.cells;
  if (content?.colour === colour) return draft;
  const cells = colour ? { ...others, [keyOf(cell)]: { ...content, colour } } : others;
  return { ...draft, cells };
}

/** A mine is neither open nor blank. */
export function toggleMark(draft: Draft, cell: Cell, mark: Mark): Draft {
  const content = draft.cells[keyOf(cell)];
  if (!content) return draft;
  const cleared = { mine: { open: false, blank: false }, locked: {} }[mark as string] ?? {
    mine: false,
  };
  const changed = { ...content, ...cleared, [mark]: !content[mark] };
  return { ...draft, cells: { ...draft.cells, [keyOf(cell)]: changed } };
}

/** Switch the total of the line that runs through a cell in this direction. */
export function toggleLine(draft: Draft, cell: Cell, direction: string): Draft {
  const line = draft.sheet.lines.find(
    (each) => each.direction === direction && each.cells.map(keyOf).includes(keyOf(cell)),
  );
  if (!line) return draft;
  const others = draft.lines.filter((each) => each !== line);
  return { ...draft, lines: draft.lines.includes(line) ? others : [...others, line] };
}

/** The cells keep their addresses, as far as the sheet has them. Only its own lines are kept. */
export function moveTo(draft: Draft, sheet: Sheet): Draft {
  const keys = new Set(sheet.cells.map(keyOf));
  const cells = Object.fromEntries(Object.entries(draft.cells).filter(([key]) => keys.has(key)));
  if (sheet.tiling !== draft.sheet.tiling) return { sheet, cells, lines: [] };
  const moved = { sheet, cells, lines: [] };
  return { ...moved, lines: draft.lines.flatMap((line) => lineLike(moved, line.cells) ?? []) };
}

/** The sheet's line that counts just these of the draft's cells. */
function lineLike({ sheet, cells }: Draft, counted: readonly Cell[]) {
  const drawn = (some: readonly Cell[]) =>
    some
      .map(keyOf)
      .filter((key) => key in cells)
      .sort()
      .join(" ");
  const wanted = drawn(counted);
  return wanted ? sheet.lines.find((line) => drawn(line.cells) === wanted) : undefined;
}

export const cellsWith = ({ cells }: Draft, mark: Mark) =>
  Object.entries(cells).flatMap(([key, content]) => (content[mark] ? cellOfKey(key) : []));

/** Rows of symbols that reach the last of these cells. */
export function rowsOf(cells: readonly Cell[], symbolOf: (cell: Cell) => string) {
  const span = (axis: keyof Cell) => Math.max(-1, ...cells.map((cell) => cell[axis])) + 1;
  const rows = Array.from({ length: span("row") }, () => Array<string>(span("col")).fill("#"));
  for (const cell of cells) rows[cell.row]?.splice(cell.col, 1, symbolOf(cell));
  return rows.map((row) => row.join(""));
}

export function boardOf(draft: Draft): DesignBoard {
  const contentOf = (cell: Cell) => draft.cells[keyOf(cell)];
  const cells = draft.sheet.cells
    .filter(contentOf)
    .map((cell) => ({ ...cell, neighbours: cell.neighbours.filter(contentOf) }));
  const names = new Set(cells.map((cell) => contentOf(cell)?.colour ?? PLAIN));
  names.delete(PLAIN);
  const colours = [...names].sort().map((name) => ({
    kind: "colour",
    name,
    cells: cells.flatMap(({ row, col }) =>
      contentOf({ row, col })?.colour === name ? { row, col } : [],
    ),
    label_at: null,
  }));
  const groups = [...labelLines(draft.sheet.lines, draft.lines, cells), ...colours].map(
    (group) => ({ ...group, mines: group.cells.filter((cell) => contentOf(cell)?.mine).length }),
  );
  return {
    shape: { cells, groups },
    layout: rowsOf(cells, (cell) => (contentOf(cell)?.mine ? "*" : ".")),
    blanks: cellsWith(draft, "blank"),
    clues: cellsWith(draft, "open"),
  };
}

export function draftOf(board: DesignBoard, locked: readonly Cell[], sheet: Sheet): Draft {
  const { shape, layout } = board;
  const colourOf = new Map(
    shape.groups.flatMap(({ kind, name, cells }) =>
      kind === "colour" ? cells.map((cell) => [keyOf(cell), name] as const) : [],
    ),
  );
  const among = (some: readonly Cell[], cell: Cell) => some.map(keyOf).includes(keyOf(cell));
  const contents = shape.cells.map((cell): [string, Content] => [
    keyOf(cell),
    {
      colour: colourOf.get(keyOf(cell)) ?? PLAIN,
      mine: symbolAt(layout, cell) === "*",
      open: among(board.clues, cell),
      blank: among(board.blanks, cell),
      locked: among(locked, cell),
    },
  ]);
  const draft = { sheet, cells: Object.fromEntries(contents), lines: [] };
  const lines = shape.groups.flatMap(({ kind, name, cells, label_at }): Line[] =>
    kind === "line"
      ? [lineLike(draft, cells) ?? { direction: OWN, degrees: 0, cells, own: { name, label_at } }]
      : [],
  );
  return { ...draft, sheet: { ...sheet, lines: [...new Set([...sheet.lines, ...lines])] }, lines };
}
