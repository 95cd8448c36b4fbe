import { ApiError, canRetry, hasCode } from "../../../api/errors";
import type { Game, Problem } from "../../../api/types";
import { type Address, hrefOf } from "../../../game/address";
import { isUnstarted } from "../../../game/rules/moves";
import { accountLink } from "../../../lib/links";
import { t } from "../../../lib/words";
import { dismissSignInNews, signInNews } from "../../../state/player";
import { boardName } from "../../../state/variants";
import { Button, LinkButton } from "../../../ui/Button";
import { Empty, Failure } from "../../../ui/States";
import { PractiseOffline } from "./Gates";

interface Props {
  error: unknown;
  game?: Game;
  address: Address;
  onRetry: () => void;
}

/** The daily that a refused link is a board of. */
function StillOpen({ variant, level, date }: NonNullable<Problem["daily"]>) {
  return (
    <Empty icon="calendar" title={t("play-open-daily")}>
      <p>{t("play-open-daily-note")}</p>
      <LinkButton kind="primary" href={hrefOf({ variant, level, daily: date })}>
        {t("play-the-daily", { board: boardName(variant, level) })}
      </LinkButton>
    </Empty>
  );
}

function SignedOut({ game, address, onRetry }: Props) {
  const asGuest = () => {
    dismissSignInNews();
    onRetry();
  };
  if (signInNews.value === "guest_lost") {
    return (
      <Empty icon="user" title={t("play-guest-lost")}>
        <p>{t("play-guest-lost-note")}</p>
        {address.game ? (
          <LinkButton kind="primary" href="/">
            {t("play-start-new")}
          </LinkButton>
        ) : (
          <Button kind="primary" onClick={asGuest}>
            {t("play-start-new")}
          </Button>
        )}
      </Empty>
    );
  }
  const isRunning = game && !isUnstarted(game) && !game.paused;
  // An address that names its game, as a race's does, is the place to come back to.
  const signIn =
    game && !address.game ? `/account?next=${hrefOf({ game: game.id })}` : accountLink("signin");
  return (
    <Empty icon="user" title={t("play-signed-out")}>
      {game && !game.result && <p>{t(isRunning ? "play-kept-running" : "play-kept")}</p>}
      <LinkButton kind="primary" href={signIn}>
        {t("play-sign-in")}
      </LinkButton>
      {!address.game && <Button onClick={asGuest}>{t("play-as-guest")}</Button>}
    </Empty>
  );
}

/** What stands in the board's place when a game cannot start or go on. */
export function Stopped(props: Props) {
  const { error, game, address, onRetry } = props;
  if (hasCode(error, "not_authenticated", "authentication_failed", "signed_out")) {
    return <SignedOut {...props} />;
  }
  const daily = error instanceof ApiError && error.problem.daily;
  if (daily) return <StillOpen {...daily} />;
  const mines = error instanceof ApiError && error.problem.mines;
  const title = game ? t("play-stopped") : t("play-not-started");
  return (
    <Failure {...{ error, title, onRetry }}>
      {canRetry(error) ? (
        <PractiseOffline address={address} />
      ) : mines ? (
        <LinkButton kind="primary" href={hrefOf({ ...address, mines })}>
          {t("play-with-mines", { mines })}
        </LinkButton>
      ) : game && !address.game ? (
        <Button onClick={onRetry}>{t("play-go-on")}</Button>
      ) : (
        <LinkButton href="/">{t("play-another")}</LinkButton>
      )}
    </Failure>
  );
}
