import { api, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { t } from "../../lib/words";

export type Collection = Schemas["Collection"];
export type CollectionBoard = Schemas["CollectionBoard"];

export const CAMPAIGN = "campaign";

export const loadCollection = (slug: string) =>
  unwrap(api.GET("/api/v1/collections/{slug}/", { params: { path: { slug } } }));

type Progress = Pick<CollectionBoard, "clean" | "won" | "tried" | "game" | "slipped">;

/** A board that was left at a slip opens there, so that nothing is lost. */
export const linkTo = ({ game, slipped, last_game, puzzle }: CollectionBoard) =>
  game || slipped ? `/play/game/${last_game}` : `/play/shared/${puzzle}`;

export const pictureOf = (puzzle: string) => `/api/v1/puzzles/${puzzle}/picture.svg`;

export function stateOf({ clean, won, tried, game, slipped }: Progress) {
  if (clean) return t("puzzles-clean");
  if (won) return t("puzzles-solved");
  if (tried) return game || slipped ? t("status-playing") : t("puzzles-tried");
}

/** The first board after the furthest win or, at the end, the first one that was skipped. */
export function nextBoard<T extends { won: boolean }>(boards: T[]): T | undefined {
  const furthest = boards.map(({ won }) => won).lastIndexOf(true);
  return boards[furthest + 1] ?? boards.find(({ won }) => !won);
}

/** Runs of boards with the same chapter, each with the number of its first board. */
export function chaptersOf<T extends { chapter: string }>(boards: T[]) {
  const chapters: { title: string; first: number; boards: T[] }[] = [];
  for (const [index, board] of boards.entries()) {
    const last = chapters.at(-1);
    if (last?.title === board.chapter) last.boards.push(board);
    else chapters.push({ title: board.chapter, first: index + 1, boards: [board] });
  }
  return chapters;
}
