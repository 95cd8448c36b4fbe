import { useState } from "preact/hooks";
import { gradeName } from "../../lib/format";
import type { Query } from "../../lib/links";
import { t } from "../../lib/words";
import { player } from "../../state/player";
import { boardName, opensCells, variants } from "../../state/variants";
import { Button } from "../../ui/Button";
import { Select, Switch } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";
import { type Choice, spanQuery } from "./choice";

const PERIODS = ["all", "month", "week", "day"] as const;
const ORDERS = ["bbbv_per_s", "time"] as const;
const PLAYERS = ["humans", "bots"] as const;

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
          label={t("ranks-period")}
          options={PERIODS.map((value) => ({ value, label: t(`ranks-period-${value}`) }))}
          value={span}
          onChange={(value) => onChange(spanQuery(value))}
        />
      )}
      {level.grades.length > 0 && span !== "daily" && (
        <Segmented
          label={t("ranks-grade")}
          options={level.grades.map((value) => ({ value, label: gradeName(value) }))}
          value={grade}
          onChange={(value) => onChange({ grade: value })}
        />
      )}
      {variant.ranked_by !== "time" && (
        <Segmented
          label={t("ranks-order")}
          options={ORDERS.map((value) => ({
            value,
            label: t(value === "time" ? "ranks-by-time" : "ranks-by-speed"),
          }))}
          value={order}
          onChange={(value) => onChange({ order: value })}
        />
      )}
      <Segmented
        label={t("shell-players")}
        options={PLAYERS.map((value) => ({ value, label: t(`ranks-players-${value}`) }))}
        value={players}
        onChange={(value) => onChange({ players: value })}
      />
      {opensCells(variant) && (
        <Switch
          label={t("ranks-no-flags")}
          checked={nf}
          onChange={(checked) => onChange({ nf: checked ? "true" : null })}
        />
      )}
      {player.value?.guest === false && (
        <Switch
          label={t("ranks-followed")}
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
    ...dailies.map(({ value, label }) => ({
      value: `${value} daily`,
      label: t("ranks-daily-board", { board: label }),
    })),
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
    <section class="ranks-choices" aria-label={t("ranks-choose")}>
      <Select
        label={t("stats-board")}
        options={boards()}
        value={`${choice.variant.name} ${choice.level.name}${isDaily ? " daily" : ""}`}
        onChange={choose}
      />
      <Button icon="settings" aria-expanded={open} onClick={() => setOpen(!open)}>
        {t("ranks-filters")}
      </Button>
      {open && <Refinements choice={choice} onChange={onChange} />}
    </section>
  );
}
