import { useState } from "preact/hooks";
import { capitalise } from "../../lib/format";
import type { Query } from "../../lib/links";
import { player } from "../../state/player";
import { boardName, opensCells, variants } from "../../state/variants";
import { Button } from "../../ui/Button";
import { Select, Switch } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";
import { type Choice, spanQuery } from "./choice";

const PERIODS = [
  { value: "all", label: "All time" },
  { value: "month", label: "A month" },
  { value: "week", label: "A week" },
  { value: "day", label: "A day" },
] as const;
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
  return (
    <div class="card ranks-filters">
      {span !== "daily" && (
        <Segmented
          label="Period"
          options={PERIODS}
          value={span}
          onChange={(value) => onChange(spanQuery(value))}
        />
      )}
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
      {player.value?.guest === false && (
        <Switch
          label="Only players I follow"
          checked={choice.following}
          onChange={(checked) => onChange({ following: checked ? "true" : null, player: null })}
        />
      )}
    </div>
  );
}

/** A daily is a board of its own here, since its wins count on no other list. */
function boards() {
  const levels = variants.value.flatMap((variant) =>
    variant.levels.map(({ name, daily }) => ({
      value: `${variant.name} ${name}`,
      label: boardName(variant.name, name),
      daily,
    })),
  );
  const dailies = levels.filter(({ daily }) => daily);
  return [
    ...levels,
    ...dailies.map(({ value, label }) => ({ value: `${value} daily`, label: `Daily: ${label}` })),
  ];
}

export function Filters({ choice, onChange }: Props) {
  const [open, setOpen] = useState(false);
  const isDaily = choice.span === "daily";
  const choose = (value: string) => {
    const [variant, level, daily] = value.split(" ");
    const span = Boolean(daily) === isDaily ? {} : spanQuery(daily ? "daily" : "all");
    onChange({ variant, level, ...span });
  };
  return (
    <section class="ranks-choices" aria-label="Choose a ranking">
      <Select
        label="Board"
        options={boards()}
        value={`${choice.variant.name} ${choice.level.name}${isDaily ? " daily" : ""}`}
        onChange={choose}
      />
      <Button icon="settings" aria-expanded={open} onClick={() => setOpen(!open)}>
        Filters
      </Button>
      {open && <Refinements choice={choice} onChange={onChange} />}
    </section>
  );
}
