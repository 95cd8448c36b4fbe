import { Diagram } from "../Diagram";
import { cells, sketch } from "../sketch";

export function Basics() {
  return (
    <>
      <p class="learn-lead">
        Some cells of the board hide mines. Open all the others and you win; open a mine and you
        lose. The numbers tell you which is which.
      </p>
      <h2>Read the numbers</h2>
      <p>
        An open cell shows how many mines lie in the eight cells around it, diagonals included. A
        cell with none stays blank and opens its neighbours for you, which can clear a wide area at
        once. That area is called an opening.
      </p>
      <Diagram
        label="A number that proves a mine"
        {...sketch("ooooo ooooo oo*.* oo... oo*..")}
        highlights={{ clues: cells([1, 1]), mines: cells([2, 2]) }}
      >
        The lit 1 touches only one hidden cell, so that cell is its mine.
      </Diagram>
      <h2>Flag what you have proved</h2>
      <p>
        A flag is your note that a cell holds a mine, and it keeps you from opening that cell by
        accident. The mine counter shows the mines on the board less the flags you have placed.
        Nothing tells you whether a flag is right.
      </p>
      <Diagram
        label="A number that proves a safe cell"
        {...sketch("ooooo ooooo ooF.* oo... oo*..")}
        highlights={{ clues: cells([1, 2]), safe: cells([2, 3]) }}
      >
        The flag gives the lit 1 the only mine it has, so its other hidden neighbour is safe.
      </Diagram>
      <h2>Chord to save clicks</h2>
      <p>
        When a number has exactly that many flags around it, click or tap the number to open the
        rest of its neighbours together. This is a chord. It takes your flags at their word, so a
        wrong one loses the game.
      </p>
      <h2>When you are stuck</h2>
      <p>
        Outside Classic, there is always a cell that can be proved. Press Hint once to see where to
        look, and again for the answer; the game is then unranked. The{" "}
        <a href="/learn/techniques">techniques</a> teach each kind of step on a small board.
      </p>
      <p>
        While a hint shows, the rows and columns are numbered. Where it compares two sides, the
        first has solid rings and the second dashed ones.
      </p>
    </>
  );
}
