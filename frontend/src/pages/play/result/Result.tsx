import type { ComponentChildren } from "preact";
import { api, unwrap } from "../../../api/client";
import type { Game, Schemas, Variant } from "../../../api/types";
import { hrefOf } from "../../../game/address";
import { boardHref, measuresOf, shareBoard, whyUnranked } from "../../../game/result";
import type { GameCollection, Session } from "../../../game/session";
import { gamePath } from "../../../game/sync/server";
import { formatClock, formatTime } from "../../../lib/format";
import { designLink, leaderboardLink, withQuery } from "../../../lib/links";
import { t } from "../../../lib/words";
import { player } from "../../../state/player";
import { useResource } from "../../../state/useResource";
import { hasSpeed } from "../../../state/variants";
import { Button, IconButton, LinkButton } from "../../../ui/Button";
import { Figures } from "../../../ui/Figures";
import { Icon } from "../../../ui/Icon";
import { Details } from "./Details";
import { type Onward, ResultCard } from "./ResultCard";

type Solve = Schemas["Solve"];
type Standing = Schemas["GameStanding"] | undefined;

interface Props {
  game: Game;
  result: Schemas["Result"];
  variant: Variant;
  place?: GameCollection;
  design?: Session["design"];
  isPuzzle: boolean;
  isMine: boolean;
  solve?: Solve;
  onward: Onward;
  /** Plays the same board again, if it is one to come back to. */
  tryAgain?: () => void;
}

/** Whether a won puzzle was solved cleanly, and if not, why. */
export function useSolve(puzzle: Session | undefined) {
  const id = puzzle?.game.status === "won" && !puzzle.isPractice && puzzle.game.id;
  const { data } = useResource(
    async () => (id ? unwrap(api.GET("/api/v1/games/{id}/solve/", gamePath(id))) : undefined),
    [id],
  );
  return id ? data : undefined;
}

function describeSolve({ clean, slips, hinted, guesses }: Solve, hasStar: boolean) {
  if (clean) return t("result-clean");
  const sentences = [
    hasStar ? t("result-no-star") : t("result-not-clean"),
    slips && t("result-slips", { count: slips }),
    hinted && t("result-hinted"),
    guesses.length && t("result-guesses", { count: guesses.length }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The ranking in which the card places a win. */
const rankingOf = (game: Game) =>
  leaderboardLink(game, game.daily ? { daily: game.daily } : { period: "day", grade: game.grade });

/** The few for the card, and all of them for its details. */
function figures({ game, result, place }: Props, standing: Standing) {
  const { stalls, hard_stalls: hard } = result;
  const measures = measuresOf(game, result);
  const placing = player.value?.barred ? undefined : (standing?.daily ?? standing?.day);
  const rank = {
    [game.daily ? t("result-daily-rank") : t("result-rank-today")]: placing && (
      <a href={rankingOf(game)}>
        {t("result-rank", { rank: placing.rank, count: placing.out_of })}
      </a>
    ),
  };
  const chief = Object.entries(measures).filter(([name]) =>
    [t("result-time"), "3BV/s"].includes(name),
  );
  return {
    few: place ? {} : { ...Object.fromEntries(chief), ...rank },
    all: {
      ...measures,
      [t("result-stalls")]: hard
        ? t("result-hard-stalls", { stalls: stalls ?? hard, hard })
        : stalls || undefined,
      [t("result-best-time")]: standing?.best_time && formatTime(standing.best_time.time_ms),
    },
  };
}

function note(props: Props, standing: Standing): ComponentChildren {
  const { game, result, variant, place, solve } = props;
  if (game.status !== "won") {
    const again = game.daily ? ` ${t("result-another-try")}` : "";
    if (game.daily && !result.layout) return t("result-mines-withheld") + again;
    const isProved = game.status === "lost" && variant.guaranteed && !game.needs_guess;
    return (isProved ? t("result-no-guess") : "") + again;
  }
  const cleanness = solve && describeSolve(solve, Boolean(place));
  if (place || (solve && !solve.clean)) return cleanness;
  if (game.unranked_reason) return whyUnranked(game.unranked_reason);
  if (player.value?.barred) return t("result-barred");
  const register = withQuery("/account", { mode: "register", next: rankingOf(game) });
  const isUnlisted = standing?.ranked && player.value?.guest;
  return isUnlisted ? <a href={register}>{t("result-register")}</a> : cleanness;
}

/** Only a game that was played whole, and against the clock, is measured against par. */
function parOf({ game, result, place }: Props) {
  if (game.status !== "won" || place || game.source === "carried_on" || !result.par_ms) return;
  return t("result-par", { time: formatClock(result.par_ms) });
}

function headingOf({ game, isPuzzle, solve }: Props) {
  if (!isPuzzle || game.status !== "won") return undefined;
  return (
    <>
      <span class="star" data-earned={solve?.clean}>
        <Icon name="star" />
      </span>
      {solve?.clean ? t("result-solved-clean") : t("result-solved")}
    </>
  );
}

function badgeOf({ game, place, solve }: Props, standing: Standing) {
  if (place && solve?.clean) return t("result-star");
  if (standing?.is_best_time) return t("result-personal-best");
  return standing?.is_best_bbbv_per_s && hasSpeed(game) ? t("result-best-rate") : undefined;
}

/** The way on: in a collection its next board, once this one is won. */
function Ways({ game, place, design, solve, onward, tryAgain }: Props) {
  const isWon = game.status === "won";
  const offersAgain = tryAgain && (!isWon || (place && solve?.clean === false));
  return (
    <>
      {place && isWon && (
        <LinkButton
          kind="primary"
          href={place.next ? hrefOf({ puzzle: place.next }) : `/campaign/${place.slug}`}
        >
          {place.next ? t("result-next-board") : t("result-all-boards")}
        </LinkButton>
      )}
      {!place && design && (
        <LinkButton kind="primary" href={designLink(design)}>
          {design.published_at ? t("result-to-design") : t("result-to-workshop")}
        </LinkButton>
      )}
      {!place && !design && (
        <Button kind="primary" onClick={(event) => onward.next(event.detail === 0)}>
          {t("result-next-game")}
        </Button>
      )}
      {offersAgain && (
        <Button kind={place && !isWon ? "primary" : "plain"} onClick={tryAgain}>
          {t("result-try-again")}
        </Button>
      )}
    </>
  );
}

export function Result(props: Props) {
  const { game, result, place, isMine, onward } = props;
  const standing = useResource(async () => {
    if (game.status !== "won" || place) return undefined;
    return unwrap(api.GET("/api/v1/games/{id}/standing/", gamePath(game.id)));
  }, [game.id]);
  const isLost = game.status === "lost";
  const { few, all } = figures(props, standing.data);
  const missing = Boolean(standing.error) && (
    <>
      {t("result-standing-missing")}{" "}
      <button type="button" class="link" onClick={standing.reload}>
        {t("result-load-standing")}
      </button>
    </>
  );
  return (
    <ResultCard
      status={game.status}
      heading={headingOf(props)}
      badge={badgeOf(props, standing.data)}
      note={
        <>
          {parOf(props)} {(game.ranked && missing) || note(props, standing.data)}
        </>
      }
      figures={few}
    >
      <Ways {...props} />
      {result.layout && isLost && isMine && (
        <Button onClick={(event) => onward.carryOn(event.detail === 0)}>
          {t("result-carry-on")}
        </Button>
      )}
      {result.layout && (
        <LinkButton href={`/games/${game.id}`}>
          {isLost ? t("result-why-lost") : t("result-replay")}
        </LinkButton>
      )}
      {!place && (
        <Details game={game}>
          <Figures items={all} />
        </Details>
      )}
      {!isLost && !place && !props.design && boardHref(game) && (
        <IconButton icon="share" label={t("result-share")} onClick={() => shareBoard(game)} />
      )}
    </ResultCard>
  );
}
