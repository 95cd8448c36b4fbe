import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Game } from "../../../api/types";
import { type Address, hrefOf, levelOf, nearest, onTiling } from "../../../game/address";
import { TILINGS } from "../../../game/tilings";
import { gradeName, levelName } from "../../../lib/format";
import { t } from "../../../lib/words";
import { findVariant, variants } from "../../../state/variants";
import { Button, LinkButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Select } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";

/** The kind of board on the table, for an address that does not say: a shared link, a game's id. */
export const kindInPlay = signal<Address>({});

interface Choice {
  label: string;
  address: Address;
  current: boolean;
}

function Links(props: { label: string; choices: Choice[]; practice?: true }) {
  const { label, choices, practice } = props;
  if (choices.length < 2) return null;
  return (
    <nav class="segmented" aria-label={label}>
      {choices.map((choice) => (
        <a
          key={choice.label}
          href={hrefOf({ ...choice.address, practice })}
          aria-current={choice.current}
        >
          {choice.label}
        </a>
      ))}
    </nav>
  );
}

const gradeOf = (address: Address) => address.grade ?? levelOf(address)?.default_grade;

function Choices({ address }: { address: Address }) {
  const { level, grade, tiling, practice } = address;
  const { route } = useLocation();
  const variant = findVariant(address.variant ?? "");
  const kinds = variants.value.map((each) => ({
    label: each.title,
    address: nearest(each, level, grade),
    current: each === variant,
  }));
  if (!variant) return <Links label={t("play-variant")} choices={kinds} />;
  const sizes = variant.levels.map(({ name }) => onTiling(nearest(variant, name, grade), tiling));
  if (variant.custom && !practice) sizes.push({ variant: variant.name, level: "custom" });
  const levels = sizes.map((each) => ({
    label: levelName(each.level ?? "custom"),
    address: each,
    current: each.level === level,
  }));
  const grades = (levelOf(address)?.grades ?? []).map((each) => ({
    label: gradeName(each),
    address: onTiling(nearest(variant, level, each), tiling),
    current: each === gradeOf(address),
  }));
  return (
    <>
      <Links label={t("play-variant")} choices={kinds} practice={practice} />
      <Links label={t("play-level")} choices={levels} practice={practice} />
      <Links label={t("play-grade")} choices={grades} practice={practice} />
      {variant.shaped && !practice && (
        <Select
          label={t("play-tiling")}
          options={[{ value: "", label: t("play-any-tiling") }, ...TILINGS]}
          value={tiling ?? ""}
          onChange={(value) => route(hrefOf(onTiling(nearest(variant, level, grade), value)))}
        />
      )}
      <LinkButton
        kind="quiet"
        href={hrefOf({ ...nearest(variant, level, grade), practice: practice ? undefined : true })}
      >
        {practice ? t("result-play-ranked") : t("play-practice")}
      </LinkButton>
    </>
  );
}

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
