import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { type Address, hrefOf, levelOf, nearest } from "../../../game/address";
import { capitalise } from "../../../lib/format";
import { findVariant, variants } from "../../../state/variants";
import { Button, LinkButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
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
  const { level, grade, practice } = address;
  const variant = findVariant(address.variant ?? "");
  const kinds = variants.value.map((each) => ({
    label: each.title,
    address: nearest(each, level, grade),
    current: each === variant,
  }));
  if (!variant) return <Links label="Variant" choices={kinds} />;
  const sizes = variant.levels.map(({ name }) => nearest(variant, name, grade));
  if (variant.custom && !practice) sizes.push({ variant: variant.name, level: "custom" });
  const levels = sizes.map((each) => ({
    label: capitalise(each.level ?? ""),
    address: each,
    current: each.level === level,
  }));
  const grades = (levelOf(address)?.grades ?? []).map((each) => ({
    label: capitalise(each),
    address: nearest(variant, level, each),
    current: each === gradeOf(address),
  }));
  return (
    <>
      <Links label="Variant" choices={kinds} practice={practice} />
      <Links label="Level" choices={levels} practice={practice} />
      <Links label="Grade" choices={grades} practice={practice} />
      <LinkButton
        kind="quiet"
        href={hrefOf({ ...nearest(variant, level, grade), practice: practice ? undefined : true })}
      >
        {practice ? "Play ranked" : "Practice"}
      </LinkButton>
    </>
  );
}

/** Variant, level and grade: in a row on a wide screen, behind one button on a phone. */
export function Picker(props: { address: Address }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const address = props.address.variant ? props.address : kindInPlay.value;
  const variant = findVariant(address.variant ?? "");
  const hasLevels = variant?.levels.length !== 1;
  const detail = address.daily ? "daily" : hasLevels ? address.level : gradeOf(address);
  return (
    <>
      <div class="picker wide-only">
        <Choices address={address} />
      </div>
      <Button
        kind="quiet"
        class="picker-button compact-only"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span>
          {variant?.title ?? "Boards"} <small>{capitalise(detail ?? "")}</small>
        </span>
        <Icon name="down" />
      </Button>
      {isOpen && (
        <Dialog title="Choose a board" onClose={close}>
          <Choices address={address} />
          <p class="muted small">{variant?.summary}</p>
          <Button kind="primary" onClick={close}>
            Done
          </Button>
        </Dialog>
      )}
    </>
  );
}
