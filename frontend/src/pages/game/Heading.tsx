import { api, unwrap } from "../../api/client";
import type { Game, Variant } from "../../api/types";
import { hrefOf } from "../../game/address";
import { measuresOf } from "../../game/measures";
import { gamePath } from "../../game/server";
import { capitalise, formatCount, formatDay, formatMoment } from "../../lib/format";
import { share } from "../../lib/share";
import { whyUnranked } from "../../lib/unranked";
import { useTitle } from "../../lib/useTitle";
import { player } from "../../state/player";
import { boardName, opensCells } from "../../state/variants";
import { Button, LinkButton } from "../../ui/Button";
import { Download } from "../../ui/Download";
import { Figures } from "../../ui/Figures";
import { StatusBadge } from "../../ui/StatusBadge";

export function Heading({ game }: { game: Game }) {
  const name = boardName(game.variant, game.level);
  const { username } = game.player;
  useTitle(`${name} replay`);
  const ended = game.result?.finished_at ?? game.created_at;
  const facts = [
    formatMoment(ended),
    game.daily && (ended.startsWith(game.daily) ? "Daily" : `Daily of ${formatDay(game.daily)}`),
    game.grade && capitalise(game.grade),
    game.level === "custom" && `${game.rows} × ${game.cols}`,
  ];
  return (
    <div class="game-heading">
      <div class="cluster">
        <h1>{name}</h1>
        <StatusBadge status={game.status} />
      </div>
      <p class="muted">
        <bdi>{username === player.value?.username ? "You" : username}</bdi> ·{" "}
        {facts.filter(Boolean).join(" · ")}
      </p>
    </div>
  );
}

function TakeAway({ game, puzzle }: { game: Game; puzzle: string }) {
  const href = hrefOf({ puzzle });
  const copied = "Link copied. A friend can play this board, unranked.";
  const loadFile = () =>
    unwrap(api.GET("/api/v1/games/{id}/mbf/", { ...gamePath(game.id), parseAs: "blob" }));
  return (
    <div class="game-actions">
      <LinkButton icon="grid" href={href}>
        Play this board
      </LinkButton>
      <Button icon="share" onClick={() => share(location.origin + href, copied)}>
        Send to a friend
      </Button>
      <Download filename={`surefoot-${game.id.slice(0, 8)}.mbf`} load={loadFile}>
        MBF
      </Download>
    </div>
  );
}

export function Outcome({ game, variant }: { game: Game; variant: Variant }) {
  const { result, status, unranked_reason: reason } = game;
  if (!result) return null;
  const style = { Clicks: formatCount(result.clicks), Flags: result.nf ? "None" : "Used" };
  const measures = { ...measuresOf(game, result, variant), ...(opensCells(variant) && style) };
  return (
    <section class="card stack game-outcome" aria-label="Result">
      <Figures items={measures} />
      {status === "won" && reason && <p class="muted small">{whyUnranked(reason)}</p>}
      {result.puzzle && <TakeAway game={game} puzzle={result.puzzle} />}
    </section>
  );
}
