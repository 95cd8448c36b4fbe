import { hasMessage, t } from "../lib/words";
import type { Cell } from "./model";

/** A cell's place as it is drawn. Strings skip the number formatter, which a flood would feel. */
export function placeOf({ row, col }: Cell, turned = false) {
  const [down, across] = turned ? [col, row] : [row, col];
  return t("board-place", { row: String(down + 1), col: String(across + 1) });
}

/** The API names a group in English: "red", "dark red", "row 2" or "rising diagonal 4". */
export function groupName(name: string): string {
  const [, dark, colour] = /^(dark )?([a-z]+)$/.exec(name) ?? [];
  const [, line, number = ""] = /^([a-z ]+) (\d+)$/.exec(name) ?? [];
  const key = line ? `board-line-${line.replace(" ", "-")}` : `board-colour-${colour}`;
  // An uploaded board may have names of its own.
  if (!hasMessage(key)) return name;
  return dark ? t("board-dark", { colour: t(key) }) : t(key, { number });
}
