export interface Cell {
  row: number;
  col: number;
}

export const sameCell = (a?: Cell | null, b?: Cell | null) =>
  a?.row === b?.row && a?.col === b?.col;

/** The symbol that a board, or a layout, has at a cell; empty off its edge. */
export const symbolAt = (board: readonly string[], { row, col }: Cell) => board[row]?.[col] ?? "";

export const columnsOf = (board: readonly string[]) =>
  Array.from(board[0] ?? "", (_, col) => board.map((row) => row[col]).join(""));

export const isNumber = (symbol: string) => symbol >= "0" && symbol <= "8";

/** Not open, whatever mark it carries. */
export const isShut = (symbol: string) => symbol !== "" && ".F?S".includes(symbol);

export const countFlags = (symbols: string) => symbols.match(/F/g)?.length ?? 0;

export function neighbours(board: readonly string[], { row, col }: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      if (board[r]?.[c] && (r !== row || c !== col)) cells.push({ row: r, col: c });
    }
  }
  return cells;
}

/** The symbols of the block of nine around a cell, its own included. */
export function symbolsAround(board: readonly string[], { row, col }: Cell) {
  const three = (text = "") => text.substring(col - 1, col + 2);
  return three(board[row - 1]) + three(board[row]) + three(board[row + 1]);
}

export function withSymbol(board: readonly string[], { row, col }: Cell, symbol: string) {
  const text = board[row] ?? "";
  return board.with(row, text.slice(0, col) + symbol + text.slice(col + 1));
}
