import { useState } from "preact/hooks";
import type { Variant } from "../../api/types";
import { isOver } from "../../game/moves";
import { flagMode, type Session } from "../../game/session";
import { useShortcuts } from "../../input/keys";
import { changeSettings, settings } from "../../state/settings";
import { opensCells } from "../../state/variants";
import { Button, IconButton } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Controls } from "./Controls";

/** Past this, a stray click on "New game" would throw away something worth asking about. */
const WORTH_KEEPING_MS = 20_000;

interface Props {
  session?: Session;
  variant?: Variant;
  /** Whether starting another game gives this one up. */
  nextAbandons: boolean;
  onNext: (byKeyboard: boolean) => void;
  /** The next press shows the answer to the hint on show. */
  hintIsOpen: boolean;
  onHint: () => void;
  zoom: { isZoomed: boolean; toggle: () => void };
}

export function Tools(props: Props) {
  const { session, variant, nextAbandons, onNext, hintIsOpen, onHint, zoom } = props;
  const [dialog, setDialog] = useState<"controls" | "hint" | "abandon">();
  const close = () => setDialog(undefined);
  const inPlay = session !== undefined && !isOver(session.game);

  const askForHint = () => {
    if (inPlay && session.game.ranked && !settings.value.hintWarningSeen) setDialog("hint");
    else onHint();
  };
  const acceptWarning = () => {
    changeSettings({ hintWarningSeen: true });
    onHint();
  };
  const askForNext = (event: MouseEvent) => {
    if (inPlay && nextAbandons && session.elapsedMs > WORTH_KEEPING_MS) setDialog("abandon");
    else onNext(event.detail === 0);
  };

  useShortcuts({
    n: () => onNext(true),
    f2: () => onNext(true),
    h: askForHint,
    z: () => session?.undo(),
    "?": () => setDialog("controls"),
  });

  return (
    <div class="tools">
      <Button kind="quiet" icon="restart" onClick={askForNext}>
        New game
      </Button>
      <Button kind="quiet" icon="hint" disabled={!inPlay} onClick={askForHint}>
        {hintIsOpen ? "Answer" : "Hint"}
      </Button>
      {session?.offersUndo && (
        <Button kind="quiet" icon="undo" disabled={!session.canUndo} onClick={() => session.undo()}>
          Undo
        </Button>
      )}
      <Button
        kind="quiet"
        class="compact-only"
        icon={zoom.isZoomed ? "zoomOut" : "zoomIn"}
        onClick={zoom.toggle}
      >
        {zoom.isZoomed ? "Fit" : "Zoom"}
      </Button>
      <IconButton
        class="wide-only"
        icon="keyboard"
        label="Controls"
        onClick={() => setDialog("controls")}
      />
      {(!variant || opensCells(variant)) && (
        <Button
          class="flag-mode"
          icon="flag"
          role="switch"
          aria-checked={flagMode.value}
          onClick={() => {
            flagMode.value = !flagMode.value;
          }}
        >
          Flag mode
        </Button>
      )}
      {dialog === "controls" && (
        <Dialog title="Controls" onClose={close}>
          <Controls />
        </Dialog>
      )}
      {dialog === "hint" && (
        <Confirm
          title="Take a hint?"
          action="Show the hint"
          onConfirm={acceptWarning}
          onClose={close}
        >
          A hint makes the game unranked. You will not be asked again.
        </Confirm>
      )}
      {dialog === "abandon" && (
        <Confirm
          title="Give up this game?"
          action="Give up"
          onConfirm={() => onNext(false)}
          onClose={close}
        >
          It will be kept in your history as abandoned, and a new one will start.
        </Confirm>
      )}
    </div>
  );
}
