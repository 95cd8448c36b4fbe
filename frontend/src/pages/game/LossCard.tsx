import type { Schemas } from "../../api/types";
import type { Highlights } from "../../board/api";
import type { Position } from "../../board/model";
import { Lights } from "../../coach/Lights";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";

type Loss = Schemas["Loss"];

const STEPS = ["simplest", "mine"] as const;

export type LossStep = (typeof STEPS)[number];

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
    fault: lit.faults?.length === 1 ? t("replay-opened") : t("replay-faults"),
    clue: Boolean(lit.area?.length) && !lit.second && t("replay-clues"),
    safe: Boolean(lit.safe?.length) && t("replay-provably-safe"),
    mine: Boolean(lit.mines?.length) && t("replay-provably-mine"),
    best: lit.pointer && t("replay-safest"),
  };
  return (
    <ul class="game-legend muted small" aria-label={t("replay-marks")}>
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
      <h2>{t("replay-why-lost")}</h2>
      <p>{loss.text}</p>
      {hint.reasons.length > 0 && (
        <p aria-live="polite">
          <strong>{t("play-step-title", { title: hint.title })}</strong> {hint.text}{" "}
          {lit && <Lights {...{ lit, position, turned }} />}
          <a href={`/learn/techniques/${hint.technique}`}>{t("play-learn")}</a>
        </p>
      )}
      {lit && loss.mine_hint && (
        <Segmented
          label={t("replay-step")}
          options={STEPS.map((value) => ({ value, label: t(`replay-step-${value}`) }))}
          value={step ?? "simplest"}
          onChange={onStep}
        />
      )}
      {lit ? (
        <Legend lit={lit} />
      ) : (
        <Button onClick={() => onShow(loss.index)}>{t("replay-show-position")}</Button>
      )}
      {lit && hasMore && (
        <Switch label={t("replay-show-provable")} checked={showsAll} onChange={onShowAll} />
      )}
    </section>
  );
}
