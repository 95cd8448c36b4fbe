import { ApiError, canRetry, hasCode } from "../../../api/errors";
import type { Game, Problem } from "../../../api/types";
import { type Address, hrefOf } from "../../../game/address";
import { t } from "../../../lib/words";
import { lazy } from "../../../shell/lazy";
import { boardName } from "../../../state/variants";
import { Button, LinkButton } from "../../../ui/Button";
import { Empty, Failure } from "../../../ui/States";
import { PractiseOffline } from "./Gates";

const SignedOut = lazy(() => import("./SignedOut"));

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
