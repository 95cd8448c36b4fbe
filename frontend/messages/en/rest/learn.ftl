## The chapters, in reading order: the server also makes plain pages of them.

learn-basics-title = How to play
learn-basics-1-lead =
    Some cells of the board hide mines. Open all the others and you win; open a mine and you lose.
    The numbers tell you which is which.
learn-basics-2-h2 = Read the numbers
learn-basics-3-p =
    An open cell shows how many mines lie in the eight cells around it, diagonals included. A cell
    with none stays blank and opens its neighbours for you, which can clear a wide area at once.
    That area is called an opening.
learn-basics-4-label = A number that proves a mine
learn-basics-5-caption = The lit 1 touches only one hidden cell, so that cell is its mine.
learn-basics-6-h2 = Flag what you have proved
learn-basics-7-p =
    A flag is your note that a cell holds a mine, and it keeps you from opening that cell by
    accident. The mine counter shows the mines on the board less the flags you have placed. Nothing
    tells you whether a flag is right.
learn-basics-8-label = A number that proves a safe cell
learn-basics-9-caption =
    The flag gives the lit 1 the only mine it has, so its other hidden neighbour is safe.
learn-basics-10-h2 = Chord to save clicks
learn-basics-11-p =
    When a number has exactly that many flags around it, click or tap the number to open the rest of
    its neighbours together. This is a chord. It takes your flags at their word, so a wrong one
    loses the game.
learn-basics-12-h2 = When you are stuck
learn-basics-13-p =
    Outside Classic, there is always a cell that can be proved. Press Hint once to see where to
    look, and again for the answer; the game is then unranked. The <link>techniques</link> teach
    each kind of step on a small board.
learn-basics-14-p =
    While a hint shows, the rows and columns are numbered. Where it compares two sides, the first
    has solid rings and the second dashed ones.

learn-variants-title = Variants
learn-variants-1-lead =
    Surefoot has five games. In four of them, every board comes with a proof that logic alone can
    finish it.
learn-variants-2-h2 = Tametsi
learn-variants-3-p =
    Minesweeper with one more kind of clue: every row and column shows how many mines it holds. The
    grey figure is the line’s total and never changes. The green one is that total less your flags
    in the line, right or wrong.
learn-variants-4-label = Line totals in Tametsi
learn-variants-5-caption =
    Row 4 has a total of 0, so all of it is safe. Row 2 has one mine and one flag, so its green
    figure is down to 0 as well.
learn-variants-6-p =
    Start on the green cross at the top left. You win by opening every safe cell, or by flagging
    exactly the mines: one flag too many does not win. A second right click turns a flag into a
    question mark, which counts as nothing.
learn-variants-7-h2 = No-guess
learn-variants-8-p =
    The familiar game, with numbers and the mine counter as its only clues, on a board that never
    leaves you to luck. Start on the green cross, wherever it is, and open every safe cell.
learn-variants-9-h2 = Classic
learn-variants-10-p =
    Start anywhere. The mines are laid at random after your first click, away from that cell and its
    neighbours. Nobody has checked the rest, so you may have to guess. Classic also has custom
    sizes, and can play a board file of your own.
learn-variants-11-h2 = Tessera
learn-variants-12-p =
    The thinking game: small boards of hexagons, triangles, squares or octagons, with totals for
    some lines and for colours. It has <link>a chapter of its own</link>.
learn-variants-13-h2 = Tentaizu
learn-variants-14-p =
    A puzzle of 7 × 7 cells and ten mines, with all its clues on show from the start. Nothing is
    ever opened and you cannot lose: you win when your flags are exactly the mines, and only one
    arrangement fits. Safe marks are optional, and help you keep track.
learn-variants-15-label = Clues in Tentaizu
learn-variants-16-caption =
    A small example. A clue is never a mine, and a 0 is the best place to begin: every cell around
    it is safe.

learn-tessera-title = Tessera
learn-tessera-1-lead =
    Small shaped boards on which clues must often be combined. The <link>campaign</link> brings in
    these ideas one at a time.
learn-tessera-2-h2 = Cells of any shape
learn-tessera-3-p =
    A number still counts the mines among its neighbours, but the tiling decides who those are. A
    hexagon has six, a triangle the twelve that touch it, an octagon eight and the small square
    beside it four. Squares have eight, or on some boards only the four that share a side. Point at
    a number, or touch it, to see the cells that it counts.
learn-tessera-4-h2 = Lines and colours
learn-tessera-5-p =
    Some lines, in any direction, show how many mines they hold, and so does each colour. As in
    Tametsi, the grey figure is the total and the green one is what your flags leave. Once the flags
    match a total, click it to open the rest; like a chord, that trusts your flags.
learn-tessera-6-label = A line within a colour
learn-tessera-7-caption =
    The line holds two mines, and all its cells are blue. Blue holds only two as well, so the other
    three blue cells are safe.
learn-tessera-8-h2 = Blanks
learn-tessera-9-p =
    A blank is a safe cell that shows no number when you open it, and opens nothing else. It is not
    a zero: there may well be mines beside it. Until it is open, it looks like any other cell.
learn-tessera-10-label = A blank beside a mine
learn-tessera-11-caption =
    The outlined cell is a blank. It touches both flags, and tells you nothing of them.
learn-tessera-12-h2 = Starting and winning
learn-tessera-13-p =
    There is no start cell. Some cells may be open already, and the clock starts when the board
    appears. You win by opening every safe cell or by flagging exactly the mines, and wins are
    ranked by time.
learn-tessera-14-h2 = Thinking it through
learn-tessera-15-li =
    Look for a number or a line that lies within one colour, and <link>subtract</link>.
learn-tessera-16-li = Use the pencil colours to mark cells that you know to share one mine.
learn-tessera-17-li =
    These boards have no rows to go by, so a hint lights its clues, and puts a letter on any cell or
    line that it needs to name.

learn-controls-title = Controls
learn-controls-1-lead = Mouse, touch and keyboard can each play a whole game.
learn-controls-2-h2 = Mouse
learn-controls-3-p =
    A cell opens when you let go, so you can change your mind: drag off it first and nothing
    happens. A flag goes down as soon as you press the right button. To flag and chord in one
    motion, keep that button held, move onto the number and click the left one. Ctrl with a click
    counts as a right click.
learn-controls-4-h2 = Touch
learn-controls-5-p =
    During a long press a ring fills around your finger, and the flag is placed when it closes. A
    press that ends just short of that does nothing, rather than open a cell you meant to flag. Flag
    mode swaps the two gestures, so that a tap flags and a long press opens. Panning and pinching
    never make a move. A pen’s barrel button flags.
learn-controls-6-h2 = Keyboard
learn-controls-7-p =
    An arrow key brings up the cursor, which stops at the edges. <kbd>Home</kbd>, <kbd>End</kbd>,
    <kbd>Page Up</kbd> and <kbd>Page Down</kbd> send it straight to one. A screen reader gives each
    cell’s row, column and state, and how a hint has lit it.
learn-controls-8-h2 = In Tametsi and Tessera
learn-controls-9-p =
    Once a line or a colour has all its flags, click its total to open the rest; <kbd>T</kbd> takes
    the keyboard there. Pencil, or <kbd>C</kbd>, gives you four colours for notes. While you hold
    one, a click colours a cell and nothing opens.
learn-controls-10-h2 = In Tentaizu
learn-controls-11-p =
    There is nothing to open, so a click or tap steps a cell from flag to safe mark to blank. A long
    press goes straight to the safe mark. Undo takes marks back.
learn-controls-12-h2 = Settings
learn-controls-13-p =
    You can change how long a long press takes, turn question marks on or off, dim finished numbers
    and lines, show counts that have become impossible, and highlight the row and column under the
    pointer. You can also have the keys act at the pointer, and choose a classic look and quiet
    sounds. None of these makes a game unranked.

learn-levels-title = Levels and grades
learn-levels-1-lead =
    The level sets how large a board is. The grade sets how hard you have to think.
learn-levels-2-h2 = Levels
learn-levels-3-p =
    A win is ranked only if its board has the level’s minimum <link>3BV</link>, which rules out
    flukes in Classic. Tentaizu has a single size, and Tessera’s levels run from 30 to 220 cells. A
    custom Classic board has 4 to 100 cells a side, and is never ranked.
learn-levels-4-h2 = Grades
learn-levels-5-p =
    A clue is a number, a line’s or a colour’s total, or the mine counter. A board’s grade is the
    hardest step that it forces on a player who always takes the simplest one.
learn-levels-6-dt = Easy
learn-levels-7-dd = One clue at a time is enough: a full or satisfied number, a full or empty line.
learn-levels-8-dt = Medium
learn-levels-9-dd =
    At least once you must compare two clues, as in 1-1, 1-2 or a number against a line.
learn-levels-10-dt = Hard
learn-levels-11-dd =
    At least once you must combine three to eight clues, by subtraction or by counting.
learn-levels-12-dt = Fiendish
learn-levels-13-dd =
    A hard board that keeps you thinking: at least 10 stalls, 4 of them hard, at Intermediate, and
    20 and 6 at Expert. Tametsi and No-guess have it.
learn-levels-14-p =
    Beginner boards are easy and the others medium unless you choose otherwise, and so are the
    dailies. Tessera is medium or hard at every level, and its daily is hard. Each grade has its own
    rankings. Classic boards have no grade.
learn-levels-15-h2 = Stalls
learn-levels-16-p =
    A stall is a moment at which no easy step is left. You pass it by comparing two clues or, at a
    hard stall, by combining three or more. The grade says how hard a board’s worst moment is; its
    stalls, which the result shows, say how often it makes you stop and think.

learn-techniques-title = Techniques

learn-strategy-title = Strategy
learn-strategy-1-lead =
    Most of playing well is knowing where to look next. Try the cheap steps everywhere before a hard
    one anywhere.
learn-strategy-2-h2 = Line totals first
learn-strategy-3-p =
    In Tametsi, read the totals before you start, while the clock is still at zero. A line with no
    mines can be opened from end to end, and gives you numbers all across the board. Later, each
    flag lowers a row and a column: glance at both. When the numbers stall, look for a green 0, then
    for a line with as few hidden cells as mines.
learn-strategy-4-h2 = Corners and edges
learn-strategy-5-p =
    The fewer hidden neighbours a number has, the more it tells you. Begin where a hidden cell juts
    into an opening, and where a wall of numbers meets the edge of the board. From there, work along
    the wall.
learn-strategy-6-label = A wall that meets the edge
learn-strategy-7-caption =
    The edge leaves the first 1 only two cells. The second 1 touches both, so the same mine serves
    it, and its third cell is safe.
learn-strategy-8-h2 = Count in the endgame
learn-strategy-9-p =
    With few cells left, the mine counter becomes a clue like any other. Flag the mines you know,
    work out how many more the open numbers need, and compare that with the counter. If they use up
    every mine, the cells that no number touches are safe. Many endings that look like a coin toss
    are <link>settled this way</link>.
learn-strategy-10-h2 = When to guess
learn-strategy-11-p =
    Only in Classic, and only after you have tried every wall and the counter. Progress elsewhere
    often reaches a stuck spot from its other side. The exception is a pair of cells that nothing
    can ever tell apart: guess that at once, and lose no time on a doomed board.
learn-strategy-12-h2 = Where to guess
learn-strategy-13-li =
    Compare the odds. Beside a 1 with three hidden cells, the risk is roughly one in three. Away
    from all numbers it is near the board’s density, about one in five at Expert.
learn-strategy-14-li = Between equal risks, take the cell whose number would settle others.
learn-strategy-15-li =
    With nothing to go on, try a corner. It has only three neighbours, so it is the likeliest cell
    to be an opening.
learn-strategy-16-h2 = Getting faster
learn-strategy-17-p =
    Flag a mine only when a chord will pay for it, and learn the patterns until you see them without
    counting. After a game, its replay shows your longest pauses and the technique that each one
    called for.

learn-mistakes-title = Common mistakes
learn-mistakes-1-lead =
    Most lost games go one of a few ways. After a loss, “Why did I lose?” shows the position before
    it and what could have been proved.
learn-mistakes-2-h2 = Flagging on a hunch
learn-mistakes-3-p =
    A minute later, a guessed flag looks just like a proved one, and you build on it. Use a question
    mark for a maybe. If a count turns red, one of the flags or marks near it is wrong.
learn-mistakes-4-h2 = Forgetting the mines you know
learn-mistakes-5-p =
    Patterns are about the mines that a number still needs. Subtract its flags before you match one:
    a 3 with two flags acts as a 1.
learn-mistakes-6-label = A pattern hidden by flags
learn-mistakes-7-caption =
    The lit 2-3-2 all touch the flag. Take one from each and it is a 1-2-1, with its mines beside
    the outer numbers.
learn-mistakes-8-h2 = Using a pattern where it does not fit
learn-mistakes-9-p =
    1-1 works only if the first number has no hidden cell of its own, as at an edge. In the middle
    of a wall, two 1s prove nothing by themselves. Count the diagonals too.
learn-mistakes-10-h2 = Trusting the green figure
learn-mistakes-11-p =
    In Tametsi it counts your flags, not the mines that you have found. A line at 0 is safe only if
    every flag in it is right.
learn-mistakes-12-h2 = Guessing too soon
learn-mistakes-13-p =
    In Tametsi and No-guess, a position that looks like a guess means that the step is somewhere
    else: on another wall, in a line total or in the mine counter.
learn-mistakes-14-h2 = Chording in a hurry
learn-mistakes-15-p =
    A chord checks how many flags a number has, not whether they are in the right places. If you are
    unsure of one, open cells singly.

learn-practice-title = Pauses and practice
learn-practice-1-lead =
    A call, a slip or a tunnel need not end a game. None of the ways round them is ranked.
learn-practice-2-h2 = Pause
learn-practice-3-p =
    Pause, or <kbd>P</kbd>, stops the clock and hides the board. It makes the game unranked, and
    warns you of that once. A paused daily still counts for your streak. A game that is already
    unranked pauses by itself when you leave the page. A race cannot be paused.
learn-practice-4-h2 = Carry on
learn-practice-5-p =
    After a loss, Carry on starts a new game from the position just before the losing move. The loss
    stays in your history, and the new game is unranked. A daily that is still open cannot be
    carried on until you have won it.
learn-practice-6-h2 = When the signal drops
learn-practice-7-p =
    Keep playing. Your moves are kept, even if you close the page, and are sent when the connection
    is back. Cells that simple steps already prove safe still open at once; any other waits, as does
    every cell in Tessera. The clock runs on.
learn-practice-8-h2 = Practice
learn-practice-9-p =
    After one visit, the site opens without a connection. <link>Practice</link> is played in your
    browser alone, on proved boards that it stocks up on while you play online. It is offered
    whenever a game cannot be started. Its best times stay on the device, and it has no hints, which
    need a connection.

learn-3bv-title = 3BV and rankings
learn-3bv-1-lead =
    Two boards of one level can need very different amounts of work. 3BV measures that work, so that
    games on different boards can be compared.
learn-3bv-2-h2 = What 3BV is
learn-3bv-3-p =
    It is the fewest clicks that clear a board without chording. Count one for each opening, since a
    click anywhere in it opens its whole rim, and one for each number that touches no opening.
learn-3bv-4-label = Counting 3BV
learn-3bv-5-caption =
    There are two openings, at the top left and the bottom right. They leave the four lit numbers
    shut, so this board’s 3BV is 6.
learn-3bv-6-h2 = Your measures
learn-3bv-7-dt = Time
learn-3bv-8-dd =
    From your first reveal to your last move, on the server’s clock. In Tentaizu and Tessera it
    starts when the clues appear.
learn-3bv-9-dt = 3BV/s
learn-3bv-10-dd =
    The board’s 3BV divided by your time. A loss counts only the part that you solved.
learn-3bv-11-dt = Efficiency
learn-3bv-12-dd =
    3BV divided by clicks: the whole board’s for a win, and the part that you solved for a loss.
    Flags and wasted clicks count, and a chord is one click, so good chording can pass 100%.
learn-3bv-13-dt = NF
learn-3bv-14-dd = No flags: you placed none in the whole game.
learn-3bv-15-h2 = What is ranked
learn-3bv-16-p =
    The <link>leaderboards</link> hold each player’s best win, by 3BV/s or by time, and a tie goes
    to the earlier one. Tentaizu and Tessera go by time alone. A win is left out if:
learn-3bv-17-li = you took a hint, paused, or carried on after a loss;
learn-3bv-18-li =
    you could have known the board: a shared link, your own file, a past daily or a second try at
    one;
learn-3bv-19-li = it was a race, a campaign board or practice;
learn-3bv-20-li = the board has a custom size, or less than its level’s minimum 3BV.
learn-3bv-21-p =
    Guests see where they would stand, and appear once they register. Bots are ranked apart, and a
    win at a pace beyond human hands waits for staff to review it.

learn-faq-title = FAQ
learn-faq-1-h2 = Is a guess really never needed?
learn-faq-2-p =
    Not in Tametsi, No-guess, Tessera or Tentaizu. A solver finishes each board from its start,
    using only what you would see, and a separate checker confirms every step before the board is
    dealt. A level that you upload yourself may need a guess, and then says so first.
learn-faq-3-h2 = Is this the commercial game called Tametsi?
learn-faq-4-p =
    No, and it has no connection with it. Here the name stands for a set of rules: Minesweeper with
    <link>row and column totals</link>. That game’s level files can be played here, as
    <other>Tessera</other>.
learn-faq-5-h2 = Do I need an account?
learn-faq-6-p =
    No. As a guest, your games and best times are kept for this browser. If you
    <link>register</link>, they come with you, and your name enters the rankings.
learn-faq-7-h2 = Can I pause, or come back later?
learn-faq-8-p =
    Yes. <link>Pausing</link> stops the clock and makes the game unranked. A ranked game also waits
    for you, even after you close the page, but its clock runs on. Unfinished games are in your
    <other>history</other>.
learn-faq-9-h2 = When does the daily change?
learn-faq-10-p =
    At 00:00 UTC; the <link>daily page</link> counts down in your own time. A first try that began
    before then is still ranked if you win it within the following hour.
learn-faq-11-h2 = Why can’t I see the mines of a daily that I lost?
learn-faq-12-p =
    Others are still playing it. Its mines and replays open once you win it, on any try, or when it
    closes.
learn-faq-13-h2 = Can the rankings be trusted?
learn-faq-14-p =
    The server holds the mines and the clock, and every row opens its replay. That rules out made-up
    times. It cannot rule out a solver run at a human pace, or a daily learnt under a second name.
learn-faq-15-h2 = Can I write a program that plays?
learn-faq-16-p =
    Yes. Everything this site does goes through <link>the public API</link>. Register the program as
    a bot, and it is ranked among other bots.
