import type { Schemas } from "../../api/types";
import { formatDay } from "../../lib/format";
import { t } from "../../lib/words";
import { boardName } from "../../state/variants";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";

interface Props {
  games: Schemas["LostRank"][];
  onClose: () => void;
}

export function LostRanks({ games, onClose }: Props) {
  const title = t("account-lost-title", { count: games.length });
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{t("account-lost-about")}</p>
      <ul>
        {games.map(({ game, variant, level, daily, won }) => (
          <li key={game}>
            {t(won ? "account-lost-win" : "account-lost-try", {
              board: boardName(variant, level),
              day: formatDay(daily),
            })}
          </li>
        ))}
      </ul>
      <Button kind="primary" onClick={onClose} autofocus>
        {t("common-continue")}
      </Button>
    </Dialog>
  );
}
