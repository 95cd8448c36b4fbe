import type { Level } from "../../../api/types";
import { capitalise, formatPercent } from "../../../lib/format";
import { useResource } from "../../../state/useResource";
import { loadVariants } from "../../../state/variants";
import { Loaded } from "../../../ui/States";
import { type Column, Table } from "../../../ui/Table";

const COLUMNS: Column<Level>[] = [
  { title: "Level", class: "main strong", cell: ({ name }) => capitalise(name) },
  { title: "Size", cell: ({ rows, cols }) => `${rows} × ${cols}` },
  { title: "Mines", cell: ({ mines }) => mines },
  {
    title: "Density",
    class: "extra",
    cell: ({ rows, cols, mines }) => formatPercent(mines / (rows * cols)),
  },
  { title: "Min. 3BV", cell: ({ min_bbbv }) => min_bbbv },
];

export function Levels() {
  return (
    <>
      <p class="learn-lead">
        The level sets how large a board is. The grade sets how hard you have to think.
      </p>
      <h2>Levels</h2>
      <div class="card learn-table">
        <Loaded resource={useResource(loadVariants, [])}>
          {(variants) => (
            <Table
              label="Levels"
              columns={COLUMNS}
              rows={
                variants.find(({ levels, shaped }) => levels.length > 1 && !shaped)?.levels ?? []
              }
            />
          )}
        </Loaded>
      </div>
      <p>
        A win is ranked only if its board has the level’s minimum <a href="/learn/3bv">3BV</a>,
        which rules out flukes in Classic. Tentaizu has a single size, and Tessera’s levels run from
        30 to 220 cells. A custom Classic board has 4 to 100 cells a side, and is never ranked.
      </p>
      <h2>Grades</h2>
      <p>
        A clue is a number, a line’s or a colour’s total, or the mine counter. A board’s grade is
        the hardest step that it forces on a player who always takes the simplest one.
      </p>
      <dl class="learn-terms">
        <dt>Easy</dt>
        <dd>One clue at a time is enough: a full or satisfied number, a full or empty line.</dd>
        <dt>Medium</dt>
        <dd>
          At least once you must compare two clues, as in 1-1, 1-2 or a number against a line.
        </dd>
        <dt>Hard</dt>
        <dd>At least once you must combine three to eight clues, by subtraction or by counting.</dd>
        <dt>Fiendish</dt>
        <dd>
          A hard board that keeps you thinking: at least 10 stalls, 4 of them hard, at Intermediate,
          and 20 and 6 at Expert. Tametsi and No-guess have it.
        </dd>
      </dl>
      <p>
        Beginner boards are easy and the others medium unless you choose otherwise, and so are the
        dailies. Tessera is medium or hard at every level, and its daily is hard. Each grade has its
        own rankings. Classic boards have no grade.
      </p>
      <h2>Stalls</h2>
      <p>
        A stall is a moment at which no easy step is left. You pass it by comparing two clues or, at
        a hard stall, by combining three or more. The grade says how hard a board’s worst moment is;
        its stalls, which the result shows, say how often it makes you stop and think.
      </p>
    </>
  );
}
