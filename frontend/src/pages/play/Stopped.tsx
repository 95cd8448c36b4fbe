import { useEffect } from "preact/hooks";
import { hasCode } from "../../api/errors";
import type { Game } from "../../api/types";
import { hrefOf } from "../../game/address";
import { refreshPlayer } from "../../state/player";
import { LinkButton } from "../../ui/Button";
import { Empty, Failure } from "../../ui/States";

interface Props {
  error: unknown;
  game?: Game;
  isOneOfAKind: boolean;
  onRetry: () => void;
}

function SignedOut({ game }: { game: Game }) {
  useEffect(() => {
    // The header still names the player who has left.
    refreshPlayer().catch(() => {});
  }, []);
  return (
    <Empty icon="user" title="You have been signed out">
      <p>The game is kept, and its clock is still running.</p>
      <LinkButton kind="primary" href={`/account?next=${hrefOf({ game: game.id })}`}>
        Sign in to continue
      </LinkButton>
    </Empty>
  );
}

/** What stands in the board's place when a game cannot start or go on. */
export function Stopped({ error, game, isOneOfAKind, onRetry }: Props) {
  if (game && hasCode(error, "not_authenticated")) return <SignedOut game={game} />;
  const title = game ? "The game has stopped" : "No game could be started";
  return (
    <Failure {...{ error, title, onRetry }}>
      {isOneOfAKind && (
        <LinkButton href="/" kind="quiet">
          Play another board
        </LinkButton>
      )}
    </Failure>
  );
}
