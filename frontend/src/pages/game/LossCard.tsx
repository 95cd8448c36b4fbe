import type { Schemas } from "../../api/types";
import type { Highlights } from "../../board/api";
import type { Position } from "../../board/model";
import { Lights } from "../../coach/Lights";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";

type Loss = Schemas["Loss"];

const STEPS = [
  { value: "simplest", label: "Simplest step" },
  { value: "mine", label: "Why a mine" },
] as const;

export type LossStep = (typeof STEPS)[number]["value"];

export const stepOf = (loss: Loss, step?: LossStep) =>
  (step === "mine" && loss.mine_hint) || loss.hint;

interface Props {
  loss: Loss;
  position: Position;
  turned: boolean;
  /** What the board has lit, while it shows the position before the loss. */
  lit?: Highlights;
  step?: LossStep;
  showsAll: boolean;
  onStep: (step: LossStep) => void;
  onShowAll: (showsAll: boolean) => void;
  onShow: (index: number) => void;
}

function Legend({ lit }: { lit: Highlights }) {
  const keys = {
    fault: lit.faults?.length === 1 ? "The cell opened" : "Opened, or wrongly flagged",
    clue: Boolean(lit.area?.length) && !lit.second && "The clues",
    safe: Boolean(lit.safe?.length) && "Provably safe",
    mine: Boolean(lit.mines?.length) && "Provably a mine",
    best: lit.pointer && "The safest guess",
  };
  return (
    <ul class="game-legend muted small" aria-label="Marks on the board">
      {Object.entries(keys).map(([kind, label]) => label && <li data-kind={kind}>{label}</li>)}
    </ul>
  );
}

export function LossCard(props: Props) {
  const { loss, position, turned, lit, step, showsAll, onStep, onShowAll, onShow } = props;
  const hint = stepOf(loss, step);
  const hasMore = loss.safe.length + loss.mines.length > hint.safe.length + hint.mines.length;
  return (
    <section class="card stack game-loss">
      <h2>Why it was lost</h2>
      <p>{loss.text}</p>
      {hint.reasons.length > 0 && (
        <p aria-live="polite">
          <strong>{hint.title}.</strong> {hint.text}{" "}
          {lit && <Lights {...{ lit, position, turned }} />}
          <a href={`/learn/techniques/${hint.technique}`}>Learn this</a>
        </p>
      )}
      {lit && loss.mine_hint && (
        <Segmented
          label="Step to show"
          options={STEPS}
          value={step ?? "simplest"}
          onChange={onStep}
        />
      )}
      {lit ? (
        <Legend lit={lit} />
      ) : (
        <Button onClick={() => onShow(loss.index)}>Show the position</Button>
      )}
      {lit && hasMore && (
        <Switch label="Show all that was provable" checked={showsAll} onChange={onShowAll} />
      )}
    </section>
  );
}
