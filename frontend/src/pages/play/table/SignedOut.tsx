import type { Game } from "../../../api/types";
import { type Address, hrefOf } from "../../../game/address";
import { isUnstarted } from "../../../game/rules/moves";
import { accountLink } from "../../../lib/links";
import { t } from "../../../lib/words";
import { dismissSignInNews, signInNews } from "../../../state/player";
import { Button, LinkButton } from "../../../ui/Button";
import { Empty } from "../../../ui/States";

interface Props {
  game?: Game;
  address: Address;
  onRetry: () => void;
}

export default function SignedOut({ game, address, onRetry }: Props) {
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
