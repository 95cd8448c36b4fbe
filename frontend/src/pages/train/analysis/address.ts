/** A position in an address. It is in the fragment, which may be longer than a server would take. */
import type { Position } from "../../../board/model";

export interface Setup extends Pick<Position, "board" | "rowTotals" | "colTotals"> {
  mines: number;
  /** For a shaped board, the game that has its shape. */
  game?: string;
}

export const blankBoard = (rows: number, cols: number) => Array(rows).fill(".".repeat(cols));

export function analysisLink({ board, mines, rowTotals, colTotals, game }: Setup) {
  const parts = new URLSearchParams({ board: board.join("_"), mines: String(mines) });
  if (rowTotals && colTotals) {
    parts.set("rows", rowTotals.join("_"));
    parts.set("cols", colTotals.join("_"));
  }
  if (game) parts.set("game", game);
  return `/train/analysis#${parts}`;
}

/** Undefined unless the fragment holds a whole position. */
export function setupOf(fragment: string): Setup | undefined {
  const parts = new URLSearchParams(fragment.slice(1));
  const board = parts.get("board")?.split("_") ?? [];
  const [cols, mines] = [board[0]?.length, parts.get("mines") ?? ""];
  if (!cols || board.some((row) => row.length !== cols) || !/^\d+$/.test(mines)) return undefined;
  const [rowTotals, colTotals] = ["rows", "cols"].map((name) =>
    parts.get(name)?.split("_").map(Number),
  );
  const hasTotals = rowTotals?.length === board.length && colTotals?.length === cols;
  if ((rowTotals || colTotals) && !hasTotals) return undefined;
  const game = parts.get("game") ?? undefined;
  return { board, mines: Number(mines), rowTotals, colTotals, game };
}
