import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../../api/client";
import { messageOf } from "../../../api/errors";
import type { Game, Schemas, Variant } from "../../../api/types";
import { hrefOf } from "../../../game/address";
import { boardHref, measuresOf, shareBoard, whyUnranked } from "../../../game/result";
import type { GameCollection } from "../../../game/session";
import { carryOn } from "../../../game/sync/dealer";
import { gamePath } from "../../../game/sync/server";
import { formatCount, formatTime } from "../../../lib/format";
import { leaderboardLink, withQuery } from "../../../lib/links";
import { newKey } from "../../../lib/storage";
import { player } from "../../../state/player";
import { useResource } from "../../../state/useResource";
import { hasSpeed } from "../../../state/variants";
import { Button, IconButton, LinkButton } from "../../../ui/Button";
import { attend, toast } from "../../../ui/Toast";
import { Details } from "./Details";
import { ResultCard } from "./ResultCard";

interface Props {
  game: Game;
  result: Schemas["Result"];
  variant: Variant;
  place?: GameCollection;
  onNext: (byKeyboard: boolean) => void;
  /** Plays the same board again, if it is one to come back to. */
  onTryAgain?: () => void;
}

type Standing = Schemas["GameStanding"] | undefined;

/** The ranking in which the card places a win. */
const rankingOf = (game: Game) =>
  leaderboardLink(game, game.daily ? { daily: game.daily } : { period: "day", grade: game.grade });

function figures({ game, result, place }: Props, standing: Standing) {
  const { stalls, hard_stalls: hard } = result;
  const depth = { Stalls: stalls ? `${stalls}${hard ? `, ${hard} hard` : ""}` : undefined };
  if (place) return depth;
  const placing = standing?.daily ?? standing?.day;
  return {
    ...measuresOf(game, result),
    ...depth,
    "Best time": standing?.best_time && formatTime(standing.best_time.time_ms),
    [game.daily ? "Daily rank" : "Rank today"]: placing && (
      <a href={rankingOf(game)}>
        {formatCount(placing.rank)} of {formatCount(placing.out_of)}
      </a>
    ),
  };
}

function note({ game, result, variant, place }: Props, standing: Standing): ComponentChildren {
  if (game.status !== "won") {
    const again = game.daily ? " Another try is unranked." : "";
    if (game.daily && !result.layout)
      return `Its mines show once you win it, or it closes.${again}`;
    const isProved = game.status === "lost" && variant.guaranteed && !game.needs_guess;
    return (isProved ? "This board needed no guess." : "") + again;
  }
  if (place) return undefined;
  if (game.unranked_reason) return whyUnranked(game.unranked_reason);
  const register = withQuery("/account", { mode: "register", next: rankingOf(game) });
  return standing?.ranked && player.value?.guest && <a href={register}>Register to be listed</a>;
}

function bestOf({ game }: Props, standing: Standing) {
  if (standing?.is_best_time) return "Personal best";
  return standing?.is_best_bbbv_per_s && hasSpeed(game) ? "Best 3BV/s" : undefined;
}

async function hasStar({ slug, board }: GameCollection) {
  const { boards } = await unwrap(
    api.GET("/api/v1/collections/{slug}/", { params: { path: { slug } } }),
  );
  return boards.some(({ puzzle, first_try }) => puzzle === board.puzzle && first_try);
}

/** The way on: in a collection its next board, once this one is won. */
function Onward({ game, place, onNext, onTryAgain }: Props) {
  const isWon = game.status === "won";
  if (place && isWon) {
    const href = place.next ? hrefOf({ puzzle: place.next }) : `/campaign/${place.slug}`;
    return (
      <LinkButton kind="primary" href={href}>
        {place.next ? "Next board" : "All boards"}
      </LinkButton>
    );
  }
  return (
    <>
      {!place && (
        <Button kind="primary" onClick={(event) => onNext(event.detail === 0)}>
          Next game
        </Button>
      )}
      {onTryAgain && !isWon && (
        <Button kind={place ? "primary" : "plain"} onClick={onTryAgain}>
          Try again
        </Button>
      )}
    </>
  );
}

export function Result(props: Props) {
  const { game, result, place } = props;
  const { route } = useLocation();
  const standing = useResource(async () => {
    if (game.status !== "won" || place) return undefined;
    return unwrap(api.GET("/api/v1/games/{id}/standing/", gamePath(game.id)));
  }, [game.id]);
  const star = useResource(async () => game.status === "won" && place && hasStar(place), [game.id]);
  const isLost = game.status === "lost";
  const isMine = game.player.username === player.value?.username;
  // A double click carries on once.
  const key = useMemo(newKey, [game.id]);
  const goOn = () =>
    attend(carryOn(game, key)).then(
      ({ id }) => route(hrefOf({ game: id })),
      (error) => toast(messageOf(error)),
    );
  const missing = Boolean(standing.error) && (
    <>
      Your best and your rank did not load.{" "}
      <button type="button" class="link" onClick={standing.reload}>
        Load them
      </button>
    </>
  );
  return (
    <ResultCard
      status={game.status}
      badge={star.data ? "Star earned" : bestOf(props, standing.data)}
      note={(game.ranked && missing) || note(props, standing.data)}
      figures={figures(props, standing.data)}
    >
      <Onward {...props} />
      {result.layout && isLost && isMine && <Button onClick={goOn}>Carry on</Button>}
      {result.layout && (
        <LinkButton href={`/games/${game.id}`}>{isLost ? "Why did I lose?" : "Replay"}</LinkButton>
      )}
      {result.layout && !place && <Details game={game} />}
      {boardHref(game) && (
        <IconButton icon="share" label="Share this board" onClick={() => shareBoard(game)} />
      )}
    </ResultCard>
  );
}
