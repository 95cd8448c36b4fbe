import { useLayoutEffect, useRef } from "preact/hooks";
import { orient } from "../../board/explain";
import type { BoardGrid } from "../../board/grid";
import { useShortcuts } from "../../input/keys";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { ShownHint } from "./useHint";

interface Props extends ShownHint {
  grid: BoardGrid;
  onAnswer: () => void;
  onClose: () => void;
}

export function HintPanel({ hint, answered, highlights, grid, onAnswer, onClose }: Props) {
  const panel = useRef<HTMLDivElement>(null);
  useShortcuts({ escape: onClose });

  useLayoutEffect(() => {
    const { safe = [], mines = [], faults = [], clues = [], area = [] } = highlights;
    const target = [...faults, ...safe, ...mines, ...clues, ...area][0];
    if (!target) return;
    grid.scrollTo(target);
    // On a phone the panel lies over the board, so it keeps to the other half of the screen.
    const top = grid.element(target)?.getBoundingClientRect().top ?? 0;
    const covers = grid.root.getBoundingClientRect().bottom > innerHeight * 0.75;
    panel.current?.toggleAttribute("data-above", covers && top > innerHeight / 2);
  }, [hint, answered, grid]);

  return (
    <div ref={panel} class="panel hint">
      <Icon name="hint" />
      <p>
        {answered && <strong>{hint.title}. </strong>}
        {orient(answered ? hint.text : hint.look, grid.upright)}{" "}
        {answered && hint.reasons.length > 0 && (
          <a href={`/learn/techniques/${hint.technique}`}>Learn this</a>
        )}
      </p>
      {!answered && (
        <Button class="wide-only" onClick={onAnswer}>
          Show the answer
        </Button>
      )}
      <IconButton icon="close" label="Close the hint" onClick={onClose} />
    </div>
  );
}
