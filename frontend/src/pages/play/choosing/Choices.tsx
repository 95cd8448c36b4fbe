import { useLocation } from "preact-iso/router";
import { type Address, gradeOf, hrefOf, levelOf, nearest, onTiling } from "../../../game/address";
import { TILINGS } from "../../../game/tilings";
import { gradeName, levelName } from "../../../lib/format";
import { t } from "../../../lib/words";
import { findVariant, variants } from "../../../state/variants";
import { LinkButton } from "../../../ui/Button";
import { Select } from "../../../ui/Field";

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

export default function Choices({ address }: { address: Address }) {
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
        href={hrefOf({ ...nearest(variant, level, grade), practice: practice ? undefined : true })}
      >
        {practice ? t("result-play-ranked") : t("play-practice")}
      </LinkButton>
    </>
  );
}
