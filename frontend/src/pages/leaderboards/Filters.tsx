import { useState } from "preact/hooks";
import { capitalise } from "../../lib/format";
import type { Query } from "../../lib/links";
import { player } from "../../state/player";
import { opensCells, variants } from "../../state/variants";
import { Switch } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/Segmented";
import { type Choice, PERIODS, spanQuery } from "./choice";

const SPANS = { daily: "Daily", day: "Day", week: "Week", month: "Month", all: "All time" };
const ORDERS = [
  { value: "bbbv_per_s", label: "By 3BV/s" },
  { value: "time", label: "By time" },
] as const;

const named = <T extends string>(values: readonly T[]) =>
  values.map((value) => ({ value, label: capitalise(value) }));

interface Props {
  choice: Choice;
  onChange: (change: Query) => void;
}

function Refinements({ choice, onChange }: Props) {
  const { variant, level, span, grade, order, players, nf } = choice;
  const [open, setOpen] = useState(() => matchMedia("(width >= 48rem)").matches);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        More filters <Icon name="down" />
      </summary>
      <div class="ranks-choices">
        {level.grades.length > 0 && span !== "daily" && (
          <Segmented
            label="Grade"
            options={named(level.grades)}
            value={grade}
            onChange={(value) => onChange({ grade: value })}
          />
        )}
        {variant.ranked_by !== "time" && (
          <Segmented
            label="Order"
            options={ORDERS}
            value={order}
            onChange={(value) => onChange({ order: value })}
          />
        )}
        <Segmented
          label="Players"
          options={named(["humans", "bots"])}
          value={players}
          onChange={(value) => onChange({ players: value })}
        />
        {opensCells(variant) && (
          <Switch
            label="No flags (NF)"
            checked={nf}
            onChange={(checked) => onChange({ nf: checked ? "true" : null })}
          />
        )}
      </div>
    </details>
  );
}

export function Filters({ choice, onChange }: Props) {
  const { variant, level, span } = choice;
  const spans: Choice["span"][] = level.daily ? ["daily", ...PERIODS] : [...PERIODS];
  return (
    <section class="ranks-choices" aria-label="Choose a ranking">
      <Segmented
        label="Variant"
        options={variants.value.map(({ name, title }) => ({ value: name, label: title }))}
        value={variant.name}
        onChange={(value) => onChange({ variant: value })}
      />
      {variant.levels.length > 1 && (
        <Segmented
          label="Level"
          options={named(variant.levels.map(({ name }) => name))}
          value={level.name}
          onChange={(value) => onChange({ level: value })}
        />
      )}
      <Segmented
        label="Period"
        options={spans.map((value) => ({ value, label: SPANS[value] }))}
        value={span}
        onChange={(value) => onChange(spanQuery(value))}
      />
      {player.value?.guest === false && (
        <Switch
          label="Only players I follow"
          checked={choice.following}
          onChange={(checked) => onChange({ following: checked ? "true" : null, player: null })}
        />
      )}
      <Refinements choice={choice} onChange={onChange} />
    </section>
  );
}
