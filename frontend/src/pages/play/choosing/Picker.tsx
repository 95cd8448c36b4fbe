import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../../../api/types";
import { type Address, gradeOf } from "../../../game/address";
import { gradeName, levelName } from "../../../lib/format";
import { t } from "../../../lib/words";
import { lazy } from "../../../shell/lazy";
import { findVariant } from "../../../state/variants";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";

const Choices = lazy(() => import("./Choices"));

/** The kind of board on the table, for an address that does not say: a shared link, a game's id. */
export const kindInPlay = signal<Address>({});

/** What a board is: its own title or its variant, and then its level and grade. */
export function KindName(props: { address: Address; game?: Game; title?: string }) {
  const { address, game, title } = props;
  const kind = game ?? address;
  const variant = findVariant(kind.variant ?? "");
  const grade = game ? game.grade : gradeOf(address);
  const details = [
    title && variant?.title,
    kind.daily && t("play-daily"),
    !title && variant?.levels.length !== 1 && kind.level && levelName(kind.level),
    grade && gradeName(grade),
  ];
  return (
    <span>
      <bdi>{title || variant?.title}</bdi> <small>{details.filter(Boolean).join(" · ")}</small>
    </span>
  );
}

/** The dialog is apart from its button, since each choice puts a new table on the page. */
const isChoosing = signal(false);

const setChoosing = (value: boolean) => {
  isChoosing.value = value;
};

export function PickerButton({ children }: { children: ComponentChildren }) {
  return (
    <Button
      kind="quiet"
      class="board-title"
      aria-haspopup="dialog"
      title={t("play-choose")}
      onClick={() => setChoosing(true)}
    >
      {children}
      <Icon name="down" />
    </Button>
  );
}

/** Variant, level and grade, once a `PickerButton` has asked for them. */
export function Picker(props: { address: Address }) {
  const close = () => setChoosing(false);
  useLayoutEffect(() => close, []);
  if (!isChoosing.value) return null;
  const address = props.address.variant ? props.address : kindInPlay.value;
  return (
    <Dialog title={t("play-choose")} onClose={close}>
      <Choices address={address} />
      <p class="muted small">{findVariant(address.variant ?? "")?.summary}</p>
      <Button kind="primary" onClick={close}>
        {t("tools-done")}
      </Button>
    </Dialog>
  );
}
