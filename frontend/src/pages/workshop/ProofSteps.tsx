import { t } from "../../lib/words";
import { Button, IconButton } from "../../ui/Button";
import type { ProofStep } from "./scenes";

interface Props {
  steps: ProofStep[];
  index: number;
  isSolvable: boolean;
  onIndex: (index: number) => void;
  onClose: () => void;
}

/** One place past the last step shows where the proof ends. */
export function ProofSteps({ steps, index, isSolvable, onIndex, onClose }: Props) {
  const step = steps[index];
  const end = isSolvable ? t("workshop-all-decided") : t("workshop-no-further");
  const stall = steps.findIndex((each, at) => at > index && each.grade !== "easy");
  return (
    <>
      <p class="standing" role="status">
        <strong>
          {step ? t("workshop-step-of", { step: index + 1, steps: steps.length }) : end}
        </strong>{" "}
        <span class="muted small">{step && t(`workshop-step-${step.grade}`)}</span>
      </p>
      <div class="ways proof-ways">
        <IconButton
          icon="left"
          label={t("workshop-previous-step")}
          disabled={index === 0}
          onClick={() => onIndex(index - 1)}
        />
        <input
          type="range"
          aria-label={t("workshop-step")}
          max={steps.length}
          value={index}
          onInput={(event) => onIndex(event.currentTarget.valueAsNumber)}
        />
        <IconButton
          icon="right"
          label={t("workshop-next-step")}
          disabled={!step}
          onClick={() => onIndex(index + 1)}
        />
      </div>
      <div class="ways">
        <Button disabled={stall < 0} onClick={() => onIndex(stall)}>
          {t("workshop-next-stall")}
        </Button>
        <Button kind="primary" onClick={onClose}>
          {t("workshop-back")}
        </Button>
      </div>
    </>
  );
}
