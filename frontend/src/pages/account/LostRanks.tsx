import type { Schemas } from "../../api/types";
import { formatDay } from "../../lib/format";
import { boardName } from "../../state/variants";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";

interface Props {
  games: Schemas["LostRank"][];
  onClose: () => void;
}

export function LostRanks({ games, onClose }: Props) {
  const title = games.length > 1 ? "Some games are no longer ranked" : "A game is no longer ranked";
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        You are signed in, and your games as a guest have come with you. Your account had tried the
        same daily, and only one try can rank. Now unranked:
      </p>
      <ul>
        {games.map(({ game, variant, level, daily, won }) => (
          <li key={game}>
            {won ? "Your win" : "A try"} at {boardName(variant, level)}, {formatDay(daily)}
          </li>
        ))}
      </ul>
      <Button kind="primary" onClick={onClose} autofocus>
        Continue
      </Button>
    </Dialog>
  );
}
