import type { Game } from "../../api/types";
import { useTitle } from "../../lib/dom";
import { formatDay, formatMoment, gradeName } from "../../lib/format";
import { playerLink } from "../../lib/links";
import { t } from "../../lib/words";
import { player } from "../../state/player";
import { boardName, findVariant } from "../../state/variants";
import { StatusBadge } from "../../ui/StatusBadge";

function Name({ username, private: isPrivate }: Game["player"]) {
  if (username === player.value?.username) return <bdi>{t("replay-you")}</bdi>;
  if (isPrivate) return <bdi>{username}</bdi>;
  return (
    <a href={playerLink(username)}>
      <bdi>{username}</bdi>
    </a>
  );
}

export function Heading({ game }: { game: Game }) {
  const name = boardName(game.variant, game.level);
  useTitle(t("replay-title", { board: name }));
  const ended = game.result?.finished_at ?? game.created_at;
  const facts = [
    formatMoment(ended),
    game.daily &&
      (ended.startsWith(game.daily)
        ? t("play-daily")
        : t("replay-daily-of", { day: formatDay(game.daily) })),
    game.grade && gradeName(game.grade),
    game.level === "custom" && !findVariant(game.variant)?.shaped && `${game.rows} × ${game.cols}`,
  ];
  return (
    <div class="game-heading">
      <div class="cluster">
        <h1>{name}</h1>
        <StatusBadge status={game.status} />
      </div>
      <p class="muted">
        <Name {...game.player} /> · {facts.filter(Boolean).join(" · ")}
      </p>
    </div>
  );
}
