import { Diagram } from "../Diagram";
import { cells, sketch } from "../sketch";

export function Variants() {
  return (
    <>
      <p class="learn-lead">
        Surefoot has four games. In three of them, every board comes with a proof that logic alone
        can finish it.
      </p>
      <h2>Tametsi</h2>
      <p>
        Minesweeper with one more kind of clue: every row and column shows how many mines it holds.
        The grey figure is the line’s total and never changes. The green one is that total less your
        flags in the line, right or wrong.
      </p>
      <Diagram
        label="Line totals in Tametsi"
        {...sketch("ooo.* oooF. ..... *.*.. ...*.", true)}
        highlights={{ rows: [2], safe: cells([2, 0], [2, 1], [2, 2], [2, 3], [2, 4]) }}
      >
        Row 3 has a total of 0, so all of it is safe. Row 2 has one mine and one flag, so its green
        figure is down to 0 as well.
      </Diagram>
      <p>
        Start on the green cross at the top left. You win by opening every safe cell, or by flagging
        exactly the mines: one flag too many does not win. A second right click turns a flag into a
        question mark, which counts as nothing. <a href="/play/tametsi/beginner">Play Tametsi</a>
      </p>
      <h2>No-guess</h2>
      <p>
        The familiar game, with numbers and the mine counter as its only clues, on a board that
        never leaves you to luck. Start on the green cross, wherever it is, and open every safe
        cell. <a href="/play/noguess/beginner">Play No-guess</a>
      </p>
      <h2>Classic</h2>
      <p>
        Start anywhere. The mines are laid at random after your first click, away from that cell and
        its neighbours. Nobody has checked the rest, so you may have to guess. Classic also has
        custom sizes, and can play a board file of your own.{" "}
        <a href="/play/classic/beginner">Play Classic</a>
      </p>
      <h2>Tentaizu</h2>
      <p>
        A puzzle of 7 × 7 cells and ten mines, with all its clues on show from the start. Nothing is
        ever opened and you cannot lose: you win when your flags are exactly the mines, and only one
        arrangement fits. Safe marks are optional, and help you keep track.{" "}
        <a href="/play/tentaizu/standard">Play Tentaizu</a>
      </p>
      <Diagram
        label="Clues in Tentaizu"
        {...sketch("o..*. ..o*. .*... ...o* o*...")}
        showZeros
        highlights={{ clues: cells([0, 0]), safe: cells([0, 1], [1, 0], [1, 1]) }}
      >
        A small example. A clue is never a mine, and a 0 is the best place to begin: every cell
        around it is safe.
      </Diagram>
    </>
  );
}
