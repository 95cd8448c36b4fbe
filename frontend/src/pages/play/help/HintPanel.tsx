import { useEffect } from "preact/hooks";
import type { BoardApi } from "../../../board/api";
import { litTargets } from "../../../board/highlights";
import { Lights } from "../../../coach/Lights";
import { useShortcuts } from "../../../input/keys";
import { Button, IconButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import type { ShownHint } from "./useHint";
import "./hint.css";

interface Props extends ShownHint {
  board: BoardApi;
  onAnswer: () => void;
  onClose: () => void;
}

export function HintPanel(props: Props) {
  const { hint, answered, highlights, position, board, onAnswer, onClose } = props;
  useShortcuts({ escape: onClose });
  // After layout, since on a phone the panel has just taken room from the board.
  useEffect(() => board.bringIntoView(...litTargets(highlights)), [hint, answered, board]);

  return (
    <div class="panel hint">
      <Icon name="hint" />
      <p key={answered}>
        {answered && <strong>{hint.title}. </strong>}
        {answered ? hint.text : hint.look}{" "}
        <Lights lit={highlights} position={position} turned={board.upright} />
        {answered && hint.reasons.length > 0 && (
          <a href={`/learn/techniques/${hint.technique}`}>Learn this</a>
        )}
      </p>
      {!answered && (
        <Button class="wide-only" onClick={onAnswer}>
          Show the answer
        </Button>
      )}
      <IconButton icon="close" label="Close the hint" onClick={onClose} />
    </div>
  );
}
