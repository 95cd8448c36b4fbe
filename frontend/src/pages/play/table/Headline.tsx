/** The one line above the board: what this is, the mines left and the clock. */

import { useEffect, useState } from "preact/hooks";
import { type Address, levelOf } from "../../../game/address";
import { isOver } from "../../../game/rules/moves";
import type { Session } from "../../../game/session";
import { formatClock, formatSigned } from "../../../lib/format";
import { designLink } from "../../../lib/links";
import { t } from "../../../lib/words";
import { LinkButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { KindName, PickerButton } from "../choosing/Picker";

function Clock({ session }: { session?: Session }) {
  const [, tick] = useState(0);
  const elapsedMs = session?.elapsedMs ?? 0;
  const isRunning = session && session.startedAt.value !== null && !isOver(session.game);
  useEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(() => tick((count) => count + 1), 1000 - (session.elapsedMs % 1000));
    return () => clearTimeout(timer);
  });
  return (
    <div class="counter" role="timer" aria-label={t("result-time")}>
      <Icon name="clock" />
      {formatClock(elapsedMs)}
    </div>
  );
}

interface Props {
  address: Address;
  session?: Session;
  isRace?: boolean;
  /** A hint rests on the mine total. */
  isTotalLit?: boolean;
}

function Title({ address, session, isRace }: Props) {
  const { place, design, shape, game } = session ?? {};
  if (place && !isRace) {
    return (
      <LinkButton kind="quiet" class="board-title" icon="left" href={`/campaign/${place.slug}`}>
        <span>
          {place.number}. {place.board.title} <small>{place.title}</small>
        </span>
      </LinkButton>
    );
  }
  if (design) {
    return (
      <LinkButton kind="quiet" class="board-title" icon="left" href={designLink(design)}>
        <span>
          <bdi>{design.title || t("play-untitled")}</bdi>{" "}
          <small>{design.published_at ? t("play-gallery") : t("play-workshop")}</small>
        </span>
      </LinkButton>
    );
  }
  const name = <KindName address={address} game={game} title={shape?.title} />;
  // Until a given board has come, it may turn out to be a collection's.
  const canChoose = !isRace && (session || address.variant);
  return canChoose ? <PickerButton>{name}</PickerButton> : <div class="board-title">{name}</div>;
}

export function Headline(props: Props) {
  const { address, session, isTotalLit } = props;
  // A shaped board's count is not known until it is dealt.
  const inPlay = session?.minesLeft.value ?? ((levelOf(address) ?? address).mines || undefined);
  const left = session?.game.status === "won" ? 0 : inPlay;
  const hasClock = !session?.place;
  return (
    <div class="headline">
      <Title {...props} />
      {session && hasClock && !props.isRace && !session.game.ranked && !isOver(session.game) && (
        <span class="unranked badge">
          {session.isPractice ? t("play-practice") : t("play-unranked")}
        </span>
      )}
      <div class={`counter mines ${left && left < 0 ? "negative" : ""} ${isTotalLit ? "lit" : ""}`}>
        <Icon name="flag" />
        <span class="visually-hidden">{t("play-mines-left")} </span>
        {left === undefined ? "–" : formatSigned(left)}
      </div>
      {hasClock && <Clock session={session} />}
    </div>
  );
}
