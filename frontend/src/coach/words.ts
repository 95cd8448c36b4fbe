import { isOpen, numberOf, symbolAt } from "../board/model";
import { placeOf } from "../board/names";
import { t } from "../lib/words";

/** A screen reader would take too long over more. The cells themselves say how they are lit. */
const MOST_LISTED = 12;

export function sentence(label: string, items: string[]) {
  const more = items.length - MOST_LISTED;
  const listed = items.slice(0, MOST_LISTED).concat(more > 0 ? t("board-and-more", { more }) : []);
  return items.length ? `${label}: ${listed.join("; ")}.` : "";
}

/** The cells that have opened since `before`, and their numbers, for a player who cannot see. */
export function describeOpened(
  before: readonly string[],
  board: readonly string[],
  turned: boolean,
) {
  const opened = board.flatMap((text, row) =>
    [...(text === before[row] ? "" : text)].flatMap((symbol, col) =>
      isOpen(symbol) && !isOpen(symbolAt(before, { row, col })) ? { row, col, symbol } : [],
    ),
  );
  const numbers = opened
    .filter(({ symbol }) => numberOf(symbol) > 0)
    .map((cell) =>
      t("board-number-at", { number: numberOf(cell.symbol), place: placeOf(cell, turned) }),
    );
  const count = t("board-opened", { count: opened.length });
  return opened.length ? `${count} ${sentence(t("board-list-numbers"), numbers)}`.trim() : "";
}
