import type { Action, Schemas } from "../../api/types";
import type { Cell } from "../../board/model";
import type { Review } from "../../coach/useReview";
import { formatPercent } from "../../lib/format";
import type { Replay } from "./reel";

type Judged = Schemas["JudgedMove"];

/** A move that the review singles out. It is best seen in the position before it. */
export interface Moment {
  index: number;
  kind: "loss" | "needless_guess" | "forced_guess";
  title: string;
}

const VERDICTS: Record<Schemas["Verdict"], string> = {
  proved: "Proved",
  needless_guess: "Needless guess",
  forced_guess: "Forced guess",
  unknown: "Not judged",
};

const DEEDS: Record<Action, string> = {
  reveal: "open",
  chord: "chord on",
  flag: "flag",
  question: "question mark on",
  safe: "safe mark on",
  clear: "clear",
};

function verdictOf({ verdict, mine_probability: risk }: Judged, action?: Action) {
  if (!risk) return VERDICTS[verdict];
  if (risk === 1) return action === "chord" ? "It opens a provable mine" : "Provably a mine";
  // Rounding must not turn a gamble into a certainty.
  const shown = Math.max(0.01, Math.min(0.99, risk));
  return `${VERDICTS[verdict]}, ${formatPercent(shown)} risk`;
}

export function momentsOf({ moves, loss }: Review, replay: Replay): Moment[] {
  return moves.flatMap((move): Moment[] => {
    const { index, verdict } = move;
    if (index === loss?.index) return [{ index, kind: "loss", title: "The losing move" }];
    if (verdict === "proved" || verdict === "unknown") return [];
    return [{ index, kind: verdict, title: verdictOf(move, replay.moves[index]?.action) }];
  });
}

/** "flag row 2, column 5", with the review's verdict if it has one. */
export function describeMove(
  replay: Replay,
  review: Review | undefined,
  index: number,
  placeOf: (cell: Cell) => string,
): string {
  const move = replay.moves[index];
  if (!move) return "";
  const judged = review?.moves.find((each) => each.index === index);
  const note = judged ? verdictOf(judged, move.action) : !move.changes.length && "No effect";
  return `${DEEDS[move.action]} ${placeOf(move)}.${note ? ` ${note}.` : ""}`;
}
