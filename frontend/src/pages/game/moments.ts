import type { Action, Schemas } from "../../api/types";
import type { Cell } from "../../board/model";
import type { Review } from "../../coach/useReview";
import { formatPercent } from "../../lib/format";
import { t } from "../../lib/words";
import type { Replay } from "./reel";

type Judged = Schemas["JudgedMove"];

/** A move that the review singles out. It is best seen in the position before it. */
export interface Moment {
  index: number;
  kind: "loss" | "needless_guess" | "forced_guess";
  title: string;
}

function verdictOf({ verdict, mine_probability: risk }: Judged, action?: Action) {
  const name = t(`replay-verdict-${verdict.replace("_", "-")}`);
  if (!risk) return name;
  if (risk === 1) return action === "chord" ? t("replay-opens-mine") : t("replay-provably-mine");
  // Rounding must not turn a gamble into a certainty.
  const shown = Math.max(0.01, Math.min(0.99, risk));
  return t("replay-risk", { verdict: name, risk: formatPercent(shown) });
}

export function momentsOf({ moves, loss }: Review, replay: Replay): Moment[] {
  return moves.flatMap((move): Moment[] => {
    const { index, verdict } = move;
    if (index === loss?.index) return [{ index, kind: "loss", title: t("replay-losing-move") }];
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
  const note = judged
    ? verdictOf(judged, move.action)
    : !move.changes.length && t("replay-no-effect");
  const deed = t(`replay-deed-${move.action}`, { place: placeOf(move) });
  return note ? t("replay-noted", { deed, note }) : deed;
}
