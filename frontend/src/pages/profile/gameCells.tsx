import type { Game } from "../../api/types";
import { tookTime } from "../../game/result";
import { formatMoment, formatRate } from "../../lib/format";
import { t } from "../../lib/words";
import { boardName, hasSpeed } from "../../state/variants";
import { NO_VALUE } from "../../ui/Table";

type Brief = Pick<Game, "variant" | "level" | "daily" | "status" | "ranked"> & {
  unranked_reason: string | null;
};

export function GameName({ game, href, at }: { game: Brief; href: string; at: string }) {
  const notes = [
    formatMoment(at),
    game.daily && t("daily-title"),
    game.status === "won" &&
      !game.ranked &&
      (game.unranked_reason === "held" ? t("profile-held") : t("profile-unranked")),
  ];
  return (
    <>
      <a class="table-link" href={href}>
        {boardName(game.variant, game.level)}
      </a>
      <p class="profile-when muted">{notes.filter(Boolean).join(" · ")}</p>
    </>
  );
}

export const hasPace = (game: Brief, result: { time_ms: number }) =>
  hasSpeed(game) && tookTime(result);

export const speedOf = (game: Brief, result: { time_ms: number; bbbv_per_s: number } | null) =>
  result && hasPace(game, result) ? formatRate(result.bbbv_per_s) : NO_VALUE;
