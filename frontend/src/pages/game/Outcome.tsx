import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import type { Game, Variant } from "../../api/types";
import { boardHref, measuresOf, shareBoard, whyUnranked } from "../../game/result";
import { gamePath } from "../../game/sync/server";
import { formatCount } from "../../lib/format";
import { withQuery } from "../../lib/links";
import { t } from "../../lib/words";
import { player } from "../../state/player";
import { hasSpeed } from "../../state/variants";
import { Button, LinkButton } from "../../ui/Button";
import { Download } from "../../ui/Download";
import { Figures } from "../../ui/Figures";
import Measures from "../measures/Measures";
import { Report } from "./Report";

interface Props {
  game: Game;
  variant: Variant;
}

function TakeAway({ game, variant }: Props) {
  const [format, label] = variant.shaped ? (["puz", ".puz"] as const) : (["mbf", "MBF"] as const);
  const loadFile = () =>
    unwrap(api.GET(`/api/v1/games/{id}/${format}/`, { ...gamePath(game.id), parseAs: "blob" }));
  return (
    <div class="game-actions">
      <LinkButton icon="grid" href={boardHref(game)}>
        {t("replay-play-board")}
      </LinkButton>
      {game.seq > 0 && game.source !== "carried_on" && (
        <LinkButton icon="clock" href={withQuery("/races", { against: game.id })}>
          {t("replay-race")}
        </LinkButton>
      )}
      <Button icon="share" onClick={() => shareBoard(game)}>
        {t("replay-send")}
      </Button>
      <Download filename={`surefoot-${game.id.slice(0, 8)}.${format}`} load={loadFile}>
        {label}
      </Download>
    </div>
  );
}

/** Its figures are asked for only once it is opened. */
function Details({ game }: { game: Game }) {
  const [isWanted, setWanted] = useState(false);
  return (
    <details class="game-details" onToggle={() => setWanted(true)}>
      <summary>{t("result-details")}</summary>
      {isWanted && <Measures game={game} />}
    </details>
  );
}

export function Outcome({ game, variant }: Props) {
  const { result, status, unranked_reason: reason } = game;
  if (!result) return null;
  const style = {
    [t("replay-clicks")]: formatCount(result.clicks),
    [t("replay-flags")]: result.nf ? t("replay-no-flags") : t("replay-used-flags"),
  };
  const measures = {
    ...measuresOf(game, result),
    ...(hasSpeed(game) && game.source !== "carried_on" && style),
  };
  const isAnothers = game.player.username !== player.value?.username;
  return (
    <section class="card stack game-outcome" aria-label={t("replay-result")}>
      <Figures items={measures} />
      {status === "won" && reason && <p class="muted small">{whyUnranked(reason)}</p>}
      {result.layout && <Details game={game} />}
      {result.puzzle && <TakeAway game={game} variant={variant} />}
      {status === "won" && game.ranked && isAnothers && <Report id={game.id} />}
    </section>
  );
}
