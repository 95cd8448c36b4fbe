import { Diagram } from "../Diagram";
import { cells, sketch } from "../sketch";

export function Strategy() {
  return (
    <>
      <p class="learn-lead">
        Most of playing well is knowing where to look next. Try the cheap steps everywhere before a
        hard one anywhere.
      </p>
      <h2>Line totals first</h2>
      <p>
        In Tametsi, read the totals before you start, while the clock is still at zero. A line with
        no mines can be opened from end to end, and gives you numbers all across the board. Later,
        each flag lowers a row and a column: glance at both. When the numbers stall, look for a
        green 0, then for a line with as few hidden cells as mines.
      </p>
      <h2>Corners and edges</h2>
      <p>
        The fewer hidden neighbours a number has, the more it tells you. Begin where a hidden cell
        juts into an opening, and where a wall of numbers meets the edge of the board. From there,
        work along the wall.
      </p>
      <Diagram
        label="A wall that meets the edge"
        {...sketch("..*.. *..*. ooooo ooooo")}
        highlights={{
          clues: cells([2, 0], [2, 1]),
          area: cells([1, 0], [1, 1]),
          safe: cells([1, 2]),
        }}
      >
        The edge leaves the first 1 only two cells. The second 1 touches both, so the same mine
        serves it, and its third cell is safe.
      </Diagram>
      <h2>Count in the endgame</h2>
      <p>
        With few cells left, the mine counter becomes a clue like any other. Flag the mines you
        know, work out how many more the open numbers need, and compare that with the counter. If
        they use up every mine, the cells that no number touches are safe. Many endings that look
        like a coin toss are <a href="/learn/techniques/mine_count">settled this way</a>.
      </p>
      <h2>When to guess</h2>
      <p>
        Only in Classic, and only after you have tried every wall and the counter. Progress
        elsewhere often reaches a stuck spot from its other side. The exception is a pair of cells
        that nothing can ever tell apart: guess that at once, and lose no time on a doomed board.
      </p>
      <h2>Where to guess</h2>
      <ul>
        <li>
          Compare the odds. Beside a 1 with three hidden cells, the risk is roughly one in three.
          Away from all numbers it is near the board’s density, about one in five at Expert.
        </li>
        <li>Between equal risks, take the cell whose number would settle others.</li>
        <li>
          With nothing to go on, try a corner. It has only three neighbours, so it is the likeliest
          cell to be an opening.
        </li>
      </ul>
      <h2>Getting faster</h2>
      <p>
        Flag a mine only when a chord will pay for it, and learn the patterns until you see them
        without counting. After a game, its replay shows your longest pauses and the technique that
        each one called for.
      </p>
    </>
  );
}
