import { api, unwrap } from "../../api/client";
import type { Game, Schemas, Variant } from "../../api/types";
import { hrefOf } from "../../game/address";
import { measuresOf } from "../../game/measures";
import { gamePath } from "../../game/sessions";
import { formatCount, formatTime } from "../../lib/format";
import { share } from "../../lib/share";
import { UNRANKED } from "../../lib/unranked";
import { useResource } from "../../lib/useResource";
import { player } from "../../state/player";
import { opensCells } from "../../state/variants";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { Figures } from "../../ui/Figures";

interface Props {
  game: Game;
  result: Schemas["Result"];
  variant: Variant;
  onNext: (byKeyboard: boolean) => void;
  /** Plays the same board again, where the address can. */
  onRetry?: () => void;
}

const HEADINGS: Partial<Record<Game["status"], string>> = {
  won: "You won",
  lost: "You hit a mine",
  abandoned: "Game given up",
};

type Standing = Schemas["GameStanding"] | undefined;

function placings({ game }: Props, standing: Standing) {
  const placing = standing?.daily ?? standing?.day;
  const { variant, level, grade, daily } = game;
  const ranking: Record<string, string> = daily
    ? { daily }
    : { period: "day", ...(grade && { grade }) };
  const href = `/leaderboards?${new URLSearchParams({ variant, level, ...ranking })}`;
  return {
    "Best time": standing?.best_time && formatTime(standing.best_time.time_ms),
    [daily ? "Daily rank" : "Rank today"]: placing && (
      <a href={href}>
        {formatCount(placing.rank)} of {formatCount(placing.out_of)}
      </a>
    ),
  };
}

function note({ game, result, variant }: Props, standing: Standing) {
  if (game.status !== "won") {
    if (game.daily && !result.layout) return "Its mines show once you win it, or it closes.";
    return game.status === "lost" && variant.guaranteed && "This board needed no guess.";
  }
  if (game.unranked_reason) return UNRANKED[game.unranked_reason];
  return (
    standing?.ranked &&
    player.value?.guest && (
      <a href="/account?mode=register&next=/leaderboards">Register to be listed</a>
    )
  );
}

export function Result(props: Props) {
  const { game, result, onNext, onRetry } = props;
  const { puzzle, layout } = result;
  const { data: standing } = useResource(async () => {
    if (game.status !== "won") return undefined;
    return unwrap(api.GET("/api/v1/games/{id}/standing/", gamePath(game.id)));
  }, [game.id]);
  const isBest =
    standing?.is_best_time || (standing?.is_best_bbbv_per_s && opensCells(props.variant));
  const shareBoard = () =>
    puzzle &&
    share(location.origin + hrefOf({ puzzle }), "Link copied. A friend can play this board.");
  return (
    <div class={`panel result ${game.status}`}>
      <div class="verdict">
        <h2>
          {HEADINGS[game.status]}{" "}
          {isBest && (
            <span class="badge warning">
              {standing?.is_best_time ? "Personal best" : "Best 3BV/s"}
            </span>
          )}
        </h2>
        <p>{note(props, standing)}</p>
      </div>
      <Figures
        items={{ ...measuresOf(game, result, props.variant), ...placings(props, standing) }}
      />
      <div class="result-actions">
        <Button kind="primary" onClick={(event) => onNext(event.detail === 0)}>
          Next game
        </Button>
        {onRetry && game.status !== "won" && <Button onClick={onRetry}>Try again</Button>}
        {layout && (
          <LinkButton href={`/games/${game.id}`}>
            {game.status === "lost" ? "Why did I lose?" : "Replay"}
          </LinkButton>
        )}
        {puzzle && <IconButton icon="share" label="Share this board" onClick={shareBoard} />}
      </div>
    </div>
  );
}
