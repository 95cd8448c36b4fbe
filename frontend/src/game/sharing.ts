import type { Game } from "../api/types";
import { closeOf } from "../lib/days";
import { share } from "../lib/share";
import { hrefOf } from "./address";

const isOpenDaily = ({ daily }: Game) => daily !== null && Date.now() < Date.parse(closeOf(daily));

/** Where a friend can play a finished game's board. An open daily can be played only as the daily. */
export function boardHref(game: Game): string | undefined {
  const { variant, level, daily, result } = game;
  if (daily && isOpenDaily(game)) return hrefOf({ variant, level, daily });
  return result?.puzzle ? hrefOf({ puzzle: result.puzzle }) : undefined;
}

export function shareBoard(game: Game) {
  const href = boardHref(game);
  const what = isOpenDaily(game) ? "daily" : "board";
  if (href) share(location.origin + href, `Link copied. A friend can play this ${what}.`);
}
