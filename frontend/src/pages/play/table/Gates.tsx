/** Why the board cannot be played just now. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ApiError } from "../../../api/errors";
import type { Game, Problem } from "../../../api/types";
import { type Address, addressLike, hrefOf, nearest } from "../../../game/address";
import { isUnstarted } from "../../../game/rules/moves";
import { plural } from "../../../lib/format";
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
  return <LinkButton href={href}>Practise offline</LinkButton>;
}

const seconds = (ms: number) => plural(Math.max(1, Math.round(ms / 1000)), "second");

export function shelfProgress({
  making,
  ahead,
  elapsed_ms,
  typical_ms,
}: NonNullable<Problem["progress"]>) {
  const usually = typical_ms ? ` The last one took ${seconds(typical_ms)}.` : "";
  if (making) return `Searching for a deep board: ${seconds(elapsed_ms)} so far.${usually}`;
  const turn = ahead ? `after ${plural(ahead, "other")}` : "next";
  return `Your board will be made ${turn}. You have waited ${seconds(elapsed_ms)}.${usually}`;
}

const DELAYS: Record<string, string> = {
  pool_empty: "Proving a fresh board…",
  throttled: "The server asks for a short pause…",
};

/** Why no game has come yet. */
function Waiting({ cause, address }: { cause: ApiError; address: Address }) {
  const { progress } = cause.problem;
  return (
    <div class="gate card">
      <p role="status">
        {progress ? shelfProgress(progress) : (DELAYS[cause.code] ?? "Reconnecting…")}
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
  const promise = isGivenUp ? "The game will be given up." : "Your moves are kept.";
  return (
    <div role="status" class="notice">
      <span class="badge warning">
        {DELAYS[delay.code] ?? `Reconnecting… ${isStuck ? "" : promise}`}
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
      <Gate action="Start" onOpen={withFocus(onStart)}>
        The clock starts when the clues appear.
      </Gate>
    );
  }
  if (!game && delay) return <Waiting cause={delay} address={address} />;
  if (game?.paused && !game.result) {
    return (
      <Gate action="Resume" onOpen={withFocus(onResume)}>
        The game is paused, and its clock has stopped.
      </Gate>
    );
  }
  if (game?.needs_guess && game.seq === 0 && !game.result && !acceptsGuess) {
    return (
      <Gate action="Play it anyway" onOpen={withFocus(() => setAcceptsGuess(true))}>
        This level probably needs a guess: the solver could not prove it.
      </Gate>
    );
  }
  return null;
}
