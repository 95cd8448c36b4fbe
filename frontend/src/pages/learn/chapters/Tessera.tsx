import { Diagram } from "../Diagram";
import { hexagons } from "../hexagons";
import { cells } from "../sketch";

const COLOURS = "#bbb# bbbb# yyyyy yyyy# #yyy#";

export function Tessera() {
  return (
    <>
      <p class="learn-lead">
        Small shaped boards on which clues must often be combined. The{" "}
        <a href="/campaign">campaign</a> brings in these ideas one at a time.
      </p>
      <h2>Cells of any shape</h2>
      <p>
        A number still counts the mines among its neighbours, but the tiling decides who those are.
        A hexagon has six, a triangle the twelve that touch it, an octagon eight and the small
        square beside it four. Squares have eight, or on some boards only the four that share a
        side. Point at a number, or touch it, to see the cells that it counts.
      </p>
      <h2>Lines and colours</h2>
      <p>
        Some lines, in any direction, show how many mines they hold, and so does each colour. As in
        Tametsi, the grey figure is the total and the green one is what your flags leave. Once the
        flags match a total, click it to open the rest; like a chord, that trusts your flags.
      </p>
      <Diagram
        label="A line within a colour"
        {...hexagons("#...# .*.*# ..*o. *...# #.*.#", COLOURS, 1)}
        highlights={{
          groups: [0],
          second: { groups: [1] },
          safe: cells([0, 1], [0, 2], [0, 3]),
        }}
      >
        The line holds two mines, and all its cells are blue. Blue holds only two as well, so the
        other three blue cells are safe.
      </Diagram>
      <h2>Blanks</h2>
      <p>
        A blank is a safe cell that shows no number when you open it, and opens nothing else. It is
        not a zero: there may well be mines beside it. Until it is open, it looks like any other
        cell.
      </p>
      <Diagram
        label="A blank beside a mine"
        {...hexagons("#ooo# oF-F# ..*o. *...# #.*.#", COLOURS, 1)}
        highlights={{ pointer: { row: 1, col: 2 } }}
      >
        The outlined cell is a blank. It touches both flags, and tells you nothing of them.
      </Diagram>
      <h2>Starting and winning</h2>
      <p>
        There is no start cell. Some cells may be open already, and the clock starts when the board
        appears. You win by opening every safe cell or by flagging exactly the mines, and wins are
        ranked by time.
      </p>
      <h2>Thinking it through</h2>
      <ul>
        <li>
          Look for a number or a line that lies within one colour, and{" "}
          <a href="/learn/techniques/total_pair">subtract</a>.
        </li>
        <li>Use the pencil colours to mark cells that you know to share one mine.</li>
        <li>
          These boards have no rows to go by, so a hint lights its clues, and puts a letter on any
          cell or line that it needs to name.
        </li>
      </ul>
    </>
  );
}
