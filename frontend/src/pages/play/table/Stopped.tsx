import { ApiError, canRetry, hasCode } from "../../../api/errors";
import type { Game, Problem } from "../../../api/types";
import { type Address, hrefOf } from "../../../game/address";
import { isUnstarted } from "../../../game/rules/moves";
import { accountLink } from "../../../lib/links";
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
    <Empty icon="calendar" title="That board is a daily that is still open">
      <p>Until it closes, it is played as the daily. Your first try can be ranked.</p>
      <LinkButton kind="primary" href={hrefOf({ variant, level, daily: date })}>
        Play the {boardName(variant, level)} daily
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
      <Empty icon="user" title="This game cannot go on">
        <p>It was a guest’s, and this browser no longer has that guest’s cookie.</p>
        {address.game ? (
          <LinkButton kind="primary" href="/">
            Start a new game
          </LinkButton>
        ) : (
          <Button kind="primary" onClick={asGuest}>
            Start a new game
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
    <Empty icon="user" title="You have been signed out">
      {game && !game.result && (
        <p>The game is kept{isRunning && ", and its clock is still running"}.</p>
      )}
      <LinkButton kind="primary" href={signIn}>
        Sign in to continue
      </LinkButton>
      {!address.game && <Button onClick={asGuest}>Play as a guest</Button>}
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
  const title = game ? "The game has stopped" : "No game could be started";
  return (
    <Failure {...{ error, title, onRetry }}>
      {canRetry(error) ? (
        <PractiseOffline address={address} />
      ) : mines ? (
        <LinkButton kind="primary" href={hrefOf({ ...address, mines })}>
          Play with {mines} mines
        </LinkButton>
      ) : game && !address.game ? (
        <Button onClick={onRetry}>Go on playing</Button>
      ) : (
        <LinkButton href="/">Play another board</LinkButton>
      )}
    </Failure>
  );
}
