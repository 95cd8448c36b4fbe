import { Diagram } from "../Diagram";
import { cells, sketch } from "../sketch";

export function Measures() {
  return (
    <>
      <p class="learn-lead">
        Two boards of one level can need very different amounts of work. 3BV measures that work, so
        that games on different boards can be compared.
      </p>
      <h2>What 3BV is</h2>
      <p>
        It is the fewest clicks that clear a board without chording. Count one for each opening,
        since a click anywhere in it opens its whole rim, and one for each number that touches no
        opening.
      </p>
      <Diagram
        label="Counting 3BV"
        {...sketch("ooooFo oooooo oooooF Fooooo ooFooo")}
        isSolved
        highlights={{ clues: cells([0, 5], [1, 5], [4, 0], [4, 1]) }}
      >
        There are two openings, at the top left and the bottom right. They leave the four lit
        numbers shut, so this board’s 3BV is 6.
      </Diagram>
      <h2>Your measures</h2>
      <dl class="learn-terms">
        <dt>Time</dt>
        <dd>
          From your first reveal to your last move, on the server’s clock. In Tentaizu and Tessera
          it starts when the clues appear.
        </dd>
        <dt>3BV/s</dt>
        <dd>The board’s 3BV divided by your time. A loss counts only the part that you solved.</dd>
        <dt>Efficiency</dt>
        <dd>
          3BV divided by clicks: the whole board’s for a win, and the part that you solved for a
          loss. Flags and wasted clicks count, and a chord is one click, so good chording can pass
          100%.
        </dd>
        <dt>NF</dt>
        <dd>No flags: you placed none in the whole game.</dd>
      </dl>
      <h2>What is ranked</h2>
      <p>
        The <a href="/leaderboards">leaderboards</a> hold each player’s best win, by 3BV/s or by
        time, and a tie goes to the earlier one. Tentaizu and Tessera go by time alone. A win is
        left out if:
      </p>
      <ul>
        <li>you took a hint, paused, or carried on after a loss;</li>
        <li>
          you could have known the board: a shared link, your own file, a past daily or a second try
          at one;
        </li>
        <li>it was a race, a campaign board or practice;</li>
        <li>the board has a custom size, or less than its level’s minimum 3BV.</li>
      </ul>
      <p>
        Guests see where they would stand, and appear once they register. Bots are ranked apart, and
        a win at a pace beyond human hands waits for staff to review it.
      </p>
    </>
  );
}
