import { Button, IconButton } from "../../ui/Button";
import type { ProofStep } from "./scenes";

interface Props {
  steps: ProofStep[];
  index: number;
  isSolvable: boolean;
  onIndex: (index: number) => void;
  onClose: () => void;
}

const STEPS: Record<string, string> = {
  easy: "One clue decides the marked cells.",
  medium: "Two clues together decide the marked cells.",
  hard: "Several clues together decide the marked cells.",
};

/** One place past the last step shows where the proof ends. */
export function ProofSteps({ steps, index, isSolvable, onIndex, onClose }: Props) {
  const step = steps[index];
  const end = isSolvable ? "Every cell is decided." : "The solver gets no further.";
  const stall = steps.findIndex((each, at) => at > index && each.grade !== "easy");
  return (
    <>
      <p class="standing" role="status">
        <strong>{step ? `Step ${index + 1} of ${steps.length}` : end}</strong>{" "}
        <span class="muted small">{step && STEPS[step.grade]}</span>
      </p>
      <div class="ways proof-ways">
        <IconButton
          icon="left"
          label="Previous step"
          disabled={index === 0}
          onClick={() => onIndex(index - 1)}
        />
        <input
          type="range"
          aria-label="Step"
          max={steps.length}
          value={index}
          onInput={(event) => onIndex(event.currentTarget.valueAsNumber)}
        />
        <IconButton
          icon="right"
          label="Next step"
          disabled={!step}
          onClick={() => onIndex(index + 1)}
        />
      </div>
      <div class="ways">
        <Button disabled={stall < 0} onClick={() => onIndex(stall)}>
          Next stall
        </Button>
        <Button kind="primary" onClick={onClose}>
          Back to editing
        </Button>
      </div>
    </>
  );
}
