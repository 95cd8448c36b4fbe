import { Diagram } from "../Diagram";
import { cells, sketch } from "../sketch";

export function Mistakes() {
  return (
    <>
      <p class="learn-lead">
        Most lost games go one of a few ways. After a loss, “Why did I lose?” shows the position
        before it and what could have been proved.
      </p>
      <h2>Flagging on a hunch</h2>
      <p>
        A minute later, a guessed flag looks just like a proved one, and you build on it. Use a
        question mark for a maybe. If a count turns red, one of the flags or marks near it is wrong.
      </p>
      <h2>Forgetting the mines you know</h2>
      <p>
        Patterns are about the mines that a number still needs. Subtract its flags before you match
        one: a 3 with two flags acts as a 1.
      </p>
      <Diagram
        label="A pattern hidden by flags"
        {...sketch("..... .*.*. ooooo ooFoo")}
        highlights={{ clues: cells([2, 1], [2, 2], [2, 3]), mines: cells([1, 1], [1, 3]) }}
      >
        The lit 2-3-2 all touch the flag. Take one from each and it is a 1-2-1, with its mines
        beside the outer numbers.
      </Diagram>
      <h2>Using a pattern where it does not fit</h2>
      <p>
        1-1 works only if the first number has no hidden cell of its own, as at an edge. In the
        middle of a wall, two 1s prove nothing by themselves. Count the diagonals too.
      </p>
      <h2>Trusting the green figure</h2>
      <p>
        In Tametsi it counts your flags, not the mines that you have found. A line at 0 is safe only
        if every flag in it is right.
      </p>
      <h2>Guessing too soon</h2>
      <p>
        In Tametsi and No-guess, a position that looks like a guess means that the step is somewhere
        else: on another wall, in a line total or in the mine counter.
      </p>
      <h2>Chording in a hurry</h2>
      <p>
        A chord checks how many flags a number has, not whether they are in the right places. If you
        are unsure of one, open cells singly.
      </p>
    </>
  );
}
