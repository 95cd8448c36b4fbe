/** What lies over the board while it cannot be played. */
import type { ComponentChildren } from "preact";
import type { ApiError } from "../../api/errors";
import { type Address, hrefOf, nearest } from "../../game/address";
import { detailsOf, type Progress } from "../../game/refusals";
import { plural } from "../../lib/format";
import { findVariant, variants } from "../../state/variants";
import { Button, LinkButton } from "../../ui/Button";

interface GateProps {
  action: string;
  onOpen: (byKeyboard: boolean) => void;
  children: ComponentChildren;
}

export function Gate({ action, onOpen, children }: GateProps) {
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

function progressOf({ making, ahead, elapsed_ms, typical_ms }: Progress) {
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
export function Waiting({ cause, address }: { cause: ApiError; address: Address }) {
  const { progress } = detailsOf(cause);
  return (
    <div class="gate card">
      <p role="status">
        {progress ? progressOf(progress) : (DELAYS[cause.code] ?? "Reconnecting…")}
      </p>
      {!progress && <PractiseOffline address={address} />}
    </div>
  );
}

/** A quiet word on why a game's answers are late. */
export function DelayNotice({ cause }: { cause?: ApiError | null }) {
  const words = cause && (DELAYS[cause.code] ?? "Reconnecting… Your moves are kept.");
  return (
    <div role="status" class="notice">
      {words && <span class="badge warning">{words}</span>}
    </div>
  );
}
