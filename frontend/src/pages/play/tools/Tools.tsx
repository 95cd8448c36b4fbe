import { useState } from "preact/hooks";
import type { Variant } from "../../../api/types";
import { isOpenDaily } from "../../../game/result";
import { isOver } from "../../../game/rules/moves";
import type { Seat } from "../../../game/seat";
import { flagMode, type Session } from "../../../game/session";
import { useShortcuts } from "../../../input/keys";
import { Pencils } from "../../../input/Pencils";
import { deviceStore } from "../../../lib/storage";
import { t } from "../../../lib/words";
import { lazy } from "../../../shell/lazy";
import { changeSettings, settings } from "../../../state/settings";
import { opensCells } from "../../../state/variants";
import { Button, LinkButton } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { toast } from "../../../ui/Toast";
import { whenHintsReturn } from "../help/useHint";

const FaceButton = lazy(() => import("./FaceButton"), null);
const Controls = lazy(() => import("./Controls"));

/** Past either, a stray press of t("tools-new-game") would throw away something worth asking about. */
const WORTH_KEEPING = { ms: 20_000, moves: 10 };

const isWorthKeeping = ({ game, queue, elapsedMs }: Session) =>
  elapsedMs > WORTH_KEEPING.ms ||
  game.seq + queue.pending.value.length >= WORTH_KEEPING.moves ||
  game.source === "carried_on";

/** A table leaves out the tools that its game does not allow. */
interface Props {
  seat: Seat;
  variant?: Variant;
  isPuzzle: boolean;
  /** The game is lost, but its puzzle is only interrupted. */
  hasSlipped: boolean;
  zoom: { isZoomed: boolean; isOfUse: boolean; toggle: () => void };
  next?: { givesUp: boolean; go: (byKeyboard: boolean) => void };
  hint?: { label: string; press: () => void };
  finishObvious?: () => void;
  pausing?: { pause: () => void; resume: () => void };
}

type Question =
  { about: "hint" | "pause" } | { about: "quitting" | "restarting"; byKeyboard: boolean };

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

export function Tools(props: Props) {
  const { seat, variant, isPuzzle, hasSlipped, zoom, next, hint, finishObvious, pausing } = props;
  const session = seat.session.value;
  const [question, setQuestion] = useState<Question>();
  const [showsMore, setShowsMore] = useState(false);
  const close = () => setQuestion(undefined);
  const game = session?.game;
  const isCarriedOn = game?.source === "carried_on";
  const canPause = game?.status === "playing";

  const askForNext = (byKeyboard: boolean) => {
    if (!next) return;
    if (!session || (isOver(session.game) && !hasSlipped)) next.go(byKeyboard);
    else if (session.place) {
      if (session.hasMoves || isCarriedOn || hasSlipped)
        setQuestion({ about: "restarting", byKeyboard });
      else toast(t("tools-at-start"));
    } else if (next.givesUp && isWorthKeeping(session)) {
      setQuestion({ about: "quitting", byKeyboard });
    } else next.go(byKeyboard);
  };
  const askForHint = () => {
    if (!hint || !session?.isLive) return;
    if (game?.daily && isOpenDaily(game)) toast(whenHintsReturn(game.daily));
    else if (game?.ranked && !settings.value.hintWarningSeen) setQuestion({ about: "hint" });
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
    o: () => finishObvious?.(),
    p: togglePause,
    z: () => session?.undo(),
    "?": () => setShowsMore(true),
  });

  const nextLabel = session?.place ? t("tools-restart") : t("tools-new-game");
  const fromMore = (act: (byKeyboard: boolean) => void) => (event: MouseEvent) => {
    setShowsMore(false);
    act(event.detail === 0);
  };
  const pauseButton = { icon: "pause", disabled: !canPause || game.paused } as const;

  return (
    <div class="tools">
      {next && !isPuzzle && <NextButton seat={seat} label={nextLabel} onPress={askForNext} />}
      {hint && (
        <Button kind="quiet" icon="hint" disabled={!session?.isLive} onClick={askForHint}>
          {hint.label}
        </Button>
      )}
      {finishObvious && (
        <Button
          kind="quiet"
          icon="forward"
          aria-label={t("tools-finish-obvious")}
          title={t("tools-finish-obvious-help")}
          disabled={!session?.isLive}
          onClick={finishObvious}
        >
          {t("tools-obvious")}
        </Button>
      )}
      {pausing && !isPuzzle && (
        <Button kind="quiet" class="wide-only" {...pauseButton} onClick={togglePause}>
          {t("tools-pause")}
        </Button>
      )}
      {(variant?.line_totals || variant?.shaped) && <Pencils paper={seat} />}
      {session?.offersUndo && (
        <Button kind="quiet" icon="undo" disabled={!session.canUndo} onClick={() => session.undo()}>
          {t("tools-undo")}
        </Button>
      )}
      {zoom.isOfUse && (
        <Button
          kind="quiet"
          class="compact-only"
          icon={zoom.isZoomed ? "zoomOut" : "zoomIn"}
          onClick={zoom.toggle}
        >
          {zoom.isZoomed ? t("tools-fit") : t("tools-zoom")}
        </Button>
      )}
      <Button kind="quiet" icon="more" aria-haspopup="dialog" onClick={() => setShowsMore(true)}>
        {t("tools-more")}
      </Button>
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
          {t("tools-flag-mode")}
        </Button>
      )}
      {showsMore && (
        <Dialog title={t("tools-controls")} onClose={() => setShowsMore(false)}>
          <div class="cluster">
            {next && isPuzzle && (
              <Button icon="restart" onClick={fromMore(askForNext)}>
                {nextLabel}
              </Button>
            )}
            {pausing && (
              <Button
                class={isPuzzle ? "" : "compact-only"}
                {...pauseButton}
                onClick={fromMore(togglePause)}
              >
                {t("tools-pause")}
              </Button>
            )}
            <LinkButton icon="learn" href={`/learn/${variant?.shaped ? "tessera" : "variants"}`}>
              {t("tools-how-to-play")}
            </LinkButton>
          </div>
          <Controls />
        </Dialog>
      )}
      {question?.about === "hint" && (
        <Confirm
          title={t("tools-hint-question")}
          action={t("tools-hint-action")}
          onClose={close}
          onConfirm={() => {
            changeSettings({ hintWarningSeen: true });
            hint?.press();
          }}
        >
          {t("tools-hint-warning")}
        </Confirm>
      )}
      {question?.about === "pause" && (
        <Confirm
          title={t("tools-pause-question")}
          action={t("tools-pause-action")}
          onClose={close}
          onConfirm={() => {
            deviceStore.write("pauseWarningSeen", true);
            pausing?.pause();
          }}
        >
          {t(game?.daily ? "tools-pause-daily-warning" : "tools-pause-warning")}
        </Confirm>
      )}
      {question?.about === "restarting" && (
        <Confirm
          title={t("tools-restart-question")}
          action={t("tools-restart-action")}
          onClose={close}
          onConfirm={() => next?.go(question.byKeyboard)}
        >
          {t("tools-restart-warning")}
        </Confirm>
      )}
      {question?.about === "quitting" && (
        <Confirm
          title={t("tools-give-up-question")}
          action={t("tools-give-up-action")}
          onClose={close}
          onConfirm={() => next?.go(question.byKeyboard)}
        >
          {session?.isPractice || hasSlipped ? t("tools-give-up-unkept") : t("tools-give-up-kept")}
        </Confirm>
      )}
    </div>
  );
}
