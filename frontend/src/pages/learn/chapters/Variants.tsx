import { LinkButton } from "../../../ui/Button";
import { Diagram } from "../Diagram";
import { cells, sketch } from "../sketch";

function Title({ name, href }: { name: string; href: string }) {
  return (
    <div class="learn-variant">
      <h2>{name}</h2>
      <LinkButton icon="play" href={href} aria-label={`Play ${name}`}>
        Play
      </LinkButton>
    </div>
  );
}

export function Variants() {
  return (
    <>
      <p class="learn-lead">
        Surefoot has five games. In four of them, every board comes with a proof that logic alone
        can finish it.
      </p>
      <Title name="Tametsi" href="/play/tametsi/beginner" />
      <p>
        Minesweeper with one more kind of clue: every row and column shows how many mines it holds.
        The grey figure is the line’s total and never changes. The green one is that total less your
        flags in the line, right or wrong.
      </p>
      <Diagram
        label="Line totals in Tametsi"
        {...sketch("oo..* ooF.. *.... ..... .*.*.", true)}
        highlights={{ rows: [3], safe: cells([3, 0], [3, 1], [3, 2], [3, 3], [3, 4]) }}
      >
        Row 4 has a total of 0, so all of it is safe. Row 2 has one mine and one flag, so its green
        figure is down to 0 as well.
      </Diagram>
      <p>
        Start on the green cross at the top left. You win by opening every safe cell, or by flagging
        exactly the mines: one flag too many does not win. A second right click turns a flag into a
        question mark, which counts as nothing.
      </p>
      <Title name="No-guess" href="/play/noguess/beginner" />
      <p>
        The familiar game, with numbers and the mine counter as its only clues, on a board that
        never leaves you to luck. Start on the green cross, wherever it is, and open every safe
        cell.
      </p>
      <Title name="Classic" href="/play/classic/beginner" />
      <p>
        Start anywhere. The mines are laid at random after your first click, away from that cell and
        its neighbours. Nobody has checked the rest, so you may have to guess. Classic also has
        custom sizes, and can play a board file of your own.
      </p>
      <Title name="Tessera" href="/play/tessera/beginner" />
      <p>
        The thinking game: small boards of hexagons, triangles, squares or octagons, with totals for
        some lines and for colours. It has <a href="/learn/tessera">a chapter of its own</a>.
      </p>
      <Title name="Tentaizu" href="/play/tentaizu/standard" />
      <p>
        A puzzle of 7 × 7 cells and ten mines, with all its clues on show from the start. Nothing is
        ever opened and you cannot lose: you win when your flags are exactly the mines, and only one
        arrangement fits. Safe marks are optional, and help you keep track.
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
