import type { Schemas } from "../../api/types";
import type { Highlights } from "../../board/BoardView";
import { orient } from "../../board/explain";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Field";

interface Props {
  loss: Schemas["Loss"];
  upright: boolean;
  /** What the board has lit, while it shows the position before the loss. */
  lit?: Highlights;
  showsAll: boolean;
  onShowAll: (showsAll: boolean) => void;
  onShow: (index: number) => void;
}

function Legend({ lit }: { lit: Highlights }) {
  const keys = {
    fault: lit.faults?.length === 1 ? "The cell opened" : "Opened, or wrongly flagged",
    clue: [lit.clues, lit.rows, lit.cols].some((each) => each?.length) && "The clues",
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

export function LossCard({ loss, upright, lit, showsAll, onShowAll, onShow }: Props) {
  const { hint } = loss;
  const hasMore = loss.safe.length + loss.mines.length > hint.safe.length + hint.mines.length;
  return (
    <section class="card stack game-loss">
      <h2>Why it was lost</h2>
      <p>{orient(loss.text, upright)}</p>
      {hint.reasons.length > 0 && (
        <p>
          <strong>{hint.title}.</strong> {orient(hint.text, upright)}{" "}
          <a href={`/learn/techniques/${hint.technique}`}>Learn this</a>
        </p>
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
