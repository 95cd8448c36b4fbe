import { useState } from "preact/hooks";
import type { Variant } from "../../../api/types";
import { isOver } from "../../../game/rules/moves";
import type { Seat } from "../../../game/seat";
import { flagMode } from "../../../game/session";
import { useShortcuts } from "../../../input/keys";
import { Pencils } from "../../../input/Pencils";
import { deviceStore } from "../../../lib/storage";
import { changeSettings, settings } from "../../../state/settings";
import { opensCells } from "../../../state/variants";
import { Button, IconButton } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { toast } from "../../../ui/Toast";
import { Controls } from "./Controls";
import { FaceButton } from "./FaceButton";

/** Past this, a stray press of "New game" would throw away something worth asking about. */
const WORTH_KEEPING_MS = 20_000;

/** A table leaves out the tools that its game does not allow. */
interface Props {
  seat: Seat;
  variant?: Variant;
  zoom: { isZoomed: boolean; toggle: () => void };
  next?: { givesUp: boolean; go: (byKeyboard: boolean) => void };
  /** While one `isOpen`, the next press shows its answer. */
  hint?: { isOpen: boolean; press: () => void };
  pausing?: { pause: () => void; resume: () => void };
}

type Question =
  { about: "hint" | "pause" } | { about: "giving up" | "restarting"; byKeyboard: boolean };

/** Apart from the other tools, since the classic look's face changes with every press. */
function NextButton(props: { seat: Seat; label: string; onPress: (byKeyboard: boolean) => void }) {
  const { seat, label, onPress } = props;
  const onClick = (event: MouseEvent) => onPress(event.detail === 0);
  if (settings.value.look !== "classic") {
    return (
      <Button kind="quiet" icon="restart" onClick={onClick}>
        {label}
      </Button>
    );
  }
  const status = seat.session.value?.game.status;
  const inPlay = seat.sunk.value.length ? "pressing" : "ready";
  return (
    <FaceButton
      label={label}
      mood={status === "won" || status === "lost" ? status : inPlay}
      onClick={onClick}
    />
  );
}

export function Tools({ seat, variant, zoom, next, hint, pausing }: Props) {
  const session = seat.session.value;
  const [question, setQuestion] = useState<Question>();
  const [showsControls, setShowsControls] = useState(false);
  const close = () => setQuestion(undefined);
  const game = session?.game;
  const isCarriedOn = game?.unranked_reason === "carried_on";
  const canPause = game?.status === "playing";

  const askForNext = (byKeyboard: boolean) => {
    if (!next) return;
    if (!session || isOver(session.game)) next.go(byKeyboard);
    else if (session.place) {
      // Giving up counts as a try, however little was played.
      if (session.hasMoves || isCarriedOn) setQuestion({ about: "restarting", byKeyboard });
      else toast("The board is already at its start.");
    } else if (next.givesUp && session.elapsedMs > WORTH_KEEPING_MS) {
      setQuestion({ about: "giving up", byKeyboard });
    } else next.go(byKeyboard);
  };
  const askForHint = () => {
    if (!hint || !session?.isLive) return;
    if (game?.ranked && !settings.value.hintWarningSeen) setQuestion({ about: "hint" });
    else hint.press();
  };
  const togglePause = () => {
    if (!pausing || !canPause) return;
    if (game.paused) pausing.resume();
    else if (game.ranked && !deviceStore.read("pauseWarningSeen")) setQuestion({ about: "pause" });
    else pausing.pause();
  };

  useShortcuts({
    n: () => askForNext(true),
    f2: () => askForNext(true),
    h: askForHint,
    p: togglePause,
    z: () => session?.undo(),
    "?": () => setShowsControls(true),
  });

  return (
    <div class="tools">
      {next && (
        <NextButton
          seat={seat}
          label={session?.place ? "Restart" : "New game"}
          onPress={askForNext}
        />
      )}
      {hint && (
        <Button kind="quiet" icon="hint" disabled={!session?.isLive} onClick={askForHint}>
          {hint.isOpen ? "Answer" : "Hint"}
        </Button>
      )}
      {pausing && (
        <Button kind="quiet" icon="pause" disabled={!canPause || game.paused} onClick={togglePause}>
          Pause
        </Button>
      )}
      {(variant?.line_totals || variant?.shaped) && <Pencils paper={seat} />}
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
        onClick={() => setShowsControls(true)}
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
      {showsControls && (
        <Dialog title="Controls" onClose={() => setShowsControls(false)}>
          <Controls />
        </Dialog>
      )}
      {question?.about === "hint" && (
        <Confirm
          title="Take a hint?"
          action="Show the hint"
          onClose={close}
          onConfirm={() => {
            changeSettings({ hintWarningSeen: true });
            hint?.press();
          }}
        >
          A hint makes the game unranked. You will not be asked again.
        </Confirm>
      )}
      {question?.about === "pause" && (
        <Confirm
          title="Pause this game?"
          action="Pause the game"
          onClose={close}
          onConfirm={() => {
            deviceStore.write("pauseWarningSeen", true);
            pausing?.pause();
          }}
        >
          A pause makes the game unranked.{game?.daily && " A win still counts for your streak."}{" "}
          You will not be asked again.
        </Confirm>
      )}
      {question?.about === "restarting" && (
        <Confirm
          title="Restart this board?"
          action="Restart the board"
          onClose={close}
          onConfirm={() => next?.go(question.byKeyboard)}
        >
          This try will be given up.
          {!isCarriedOn && " Only a win at your first try earns the board’s star."}
        </Confirm>
      )}
      {question?.about === "giving up" && (
        <Confirm
          title="Give up this game?"
          action="Give up"
          onClose={close}
          onConfirm={() => next?.go(question.byKeyboard)}
        >
          {session?.isPractice
            ? "A new one will start."
            : "It will be kept in your history as abandoned, and a new one will start."}
        </Confirm>
      )}
    </div>
  );
}
