import type { BoardApi } from "../../../board/api";
import { useShortcuts } from "../../../input/keys";
import { t } from "../../../lib/words";
import { lazy } from "../../../shell/lazy";
import { IconButton } from "../../../ui/Button";
import type { Explanation } from "./useHint";

// Needed only once the coach has answered, and so with a connection.
export const Steps = lazy(() => import("./Steps"), null);

interface Props extends Explanation {
  board: BoardApi;
  onClose: () => void;
}

export function HintPanel({ onClose, ...steps }: Props) {
  useShortcuts({ escape: onClose });
  return (
    <div class="panel hint">
      <IconButton class="close" icon="close" label={t("play-hint-close")} onClick={onClose} />
      <Steps {...steps} />
    </div>
  );
}
