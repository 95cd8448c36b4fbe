/** Why the board cannot be played just now. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ApiError } from "../../../api/errors";
import type { Game, Problem } from "../../../api/types";
import { type Address, addressLike, hrefOf, nearest } from "../../../game/address";
import { isUnstarted } from "../../../game/rules/moves";
import { t } from "../../../lib/words";
import { findVariant, variants } from "../../../state/variants";
import { Button, LinkButton } from "../../../ui/Button";

interface GateProps {
  action: string;
  onOpen: (byKeyboard: boolean) => void;
  children: ComponentChildren;
}

function Gate({ action, onOpen, children }: GateProps) {
  return (
    <div class="gate card">
      <Button kind="primary" icon="play" onClick={(event) => onOpen(event.detail === 0)}>
        {action}
      </Button>
      {children}
    </div>
  );
}

export function PractiseOffline({ address }: { address: Address }) {
  const variant = findVariant(address.variant ?? "") ?? variants.value[0];
  if (!variant || address.practice) return null;
  const href = hrefOf({ ...nearest(variant, address.level, address.grade), practice: true });
  return <LinkButton href={href}>{t("play-offline")}</LinkButton>;
}

const seconds = (ms: number) => Math.max(1, Math.round(ms / 1000));

export function shelfProgress({
  making,
  ahead,
  elapsed_ms,
  typical_ms,
}: NonNullable<Problem["progress"]>) {
  const waited = seconds(elapsed_ms);
  const state = making
    ? t("play-searching", { waited })
    : t(ahead ? "play-queued" : "play-queued-next", { ahead, waited });
  return typical_ms ? `${state} ${t("play-last-took", { took: seconds(typical_ms) })}` : state;
}

function whyLate({ code }: ApiError) {
  if (code === "pool_empty") return t("play-proving");
  return code === "throttled" ? t("play-throttled") : undefined;
}

/** Why no game has come yet. */
function Waiting({ cause, address }: { cause: ApiError; address: Address }) {
  const { progress } = cause.problem;
  return (
    <div class="gate card">
      <p role="status">
        {progress ? shelfProgress(progress) : (whyLate(cause) ?? t("play-reconnecting"))}
      </p>
      {!progress && <PractiseOffline address={address} />}
    </div>
  );
}

/** A quiet word on why a game's answers are late. */
export function DelayNotice({ address, game, delay, isGivenUp }: Late & { isGivenUp?: boolean }) {
  if (!game || !delay) return <div role="status" class="notice" />;
  // A first click is not kept for long, and the board has nothing to go on with.
  const isStuck = isUnstarted(game);
  const promise = t(isGivenUp ? "play-reconnecting-given-up" : "play-reconnecting-kept");
  return (
    <div role="status" class="notice">
      <span class="badge warning">
        {whyLate(delay) ?? (isStuck ? t("play-reconnecting") : promise)}
      </span>
      {isStuck && <PractiseOffline address={address.variant ? address : addressLike(game)} />}
    </div>
  );
}

interface Late {
  address: Address;
  game?: Game;
  delay?: ApiError | null;
}

interface Props extends Late {
  awaitsStart?: boolean;
  onStart: () => void;
  onResume: () => void;
  /** Makes an action hand the keyboard's focus on to the board. */
  withFocus: (act: () => void) => (byKeyboard: boolean) => void;
}

export function Gates(props: Props) {
  const { address, game, delay, awaitsStart, onStart, onResume, withFocus } = props;
  const [acceptsGuess, setAcceptsGuess] = useState(false);
  if (awaitsStart) {
    return (
      <Gate action={t("play-start")} onOpen={withFocus(onStart)}>
        {t("play-start-note")}
      </Gate>
    );
  }
  if (!game && delay) return <Waiting cause={delay} address={address} />;
  if (game?.paused && !game.result) {
    return (
      <Gate action={t("play-resume")} onOpen={withFocus(onResume)}>
        {t("play-paused")}
      </Gate>
    );
  }
  if (game?.needs_guess && game.seq === 0 && !game.result && !acceptsGuess) {
    return (
      <Gate action={t("play-anyway")} onOpen={withFocus(() => setAcceptsGuess(true))}>
        {t("play-needs-guess")}
      </Gate>
    );
  }
  return null;
}
