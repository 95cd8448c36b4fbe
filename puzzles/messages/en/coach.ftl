### What the coach says. Each sentence is one message, and its first letter is made a capital.
### A narrow screen turns the board, so nothing says left or right.
###
### $a, $b          The names of the two sides of a comparison
### $a_clues        How many clues side a has
### $a_mines        How many mines it still needs; $a_more if it has some already
### $safe, $mines   How many cells are found safe, and found to be mines
### $left           How many mines are left on the board
### $opens          Whether cells are opened in this variant, or only marked
###
### A name can take the form that a sentence needs: CASE($a, "dat") words it, and every name inside
### it, with $case set to "dat". Each language chooses its own cases. English needs none.

sentence-gap = {" "}

## Names

place = row { $row }, column { $col }
lettered-place = { $letter }
placed = { $name } ({ $places })
places = { $earlier }; { $later }
list-middle = { $earlier }, { $later }
list-end = { $earlier } and { $later }
list-of-lists = { $earlier }, and { $later }
numbers = { $count ->
    [one] the { $value }
   *[other] the { en-spelled } { $value }s
}
first-twin = the first { $value }
second-twin = the second { $value }
lit-numbers = { $count ->
    [one] the lit { $value }
   *[other] the { en-spelled } lit numbers
}
numbers-near = { $count ->
    [one] the { $value } at { $place }
   *[other] the { en-spelled } lit numbers near { $place }
}
line-number = { $at }
rows = row{ en-s } { $numbers }
columns = column{ en-s } { $numbers }
total-for = the total{ en-s } for { $lines }
lit-lines = { $count ->
    [one] the lit line
   *[other] the { en-spelled } lit lines
}
lettered-line = line { $letter }
colour = the { $dark ->
    [yes] dark { $name }
   *[no] { $name }
} group
counter = the mine counter
lit-clues = the lit clues
chance = { $percent }%
chance-tiny = under 0.1%
chance-huge = over 99.9%

## Where to look

look-at = Look at { $sights }.
look-at-marks = Check your { en-mark }s.
look-start-cell = Look for the marked start cell.
look-start-anywhere = Nothing is open yet, so start anywhere.
look-no-step = Nothing can be proved here.
look-no-step-found = The search reached its limit before it found a step.
look-guess = Nothing can be proved here, so you have to guess.
look-guess-rough = The search reached its limit before it found a step, though there may be one.

## Hints that rest on no clue

start-cell = The start cell is always safe, and opens an area to work from.
start-anywhere = The first cell you open is always safe. One near the middle opens the most.
no-step = No cell can be proved here, so you have to guess.
no-step-found = The search reached its limit: the next step is too long for a hint.
guess = No cell is provably safe.
guess-odds = Counting every way to place the { $left ->
    [one] mine that is
   *[other] { $left } mines that are
} left, the safest is { $place }: its chance of being a mine is { $chance }.
guess-rough = The position is too tangled to count exactly.
guess-rough-odds =
    A fair try is { $place }: as an estimate, its chance of being a mine is { $chance }.
guess-flagged = Nothing proves your flag there.

## The player's marks

mark-wrong = Your { en-mark } at { $place } is wrong{ en-later }.
marks-wrong = { $count } { $more ->
    [yes] more of
   *[no] of
} your { en-mark }s are wrong{ en-later }.
marks-unproved = Marks that are not yet proved are left out of this.

## One clue. It is a $number, or else a line or a colour, and has $known mines.

clue-full = { $a } needs { en-a-mines } and has only { $mines } { en-hidden } { $mines ->
    [one] { en-neighbour }
   *[other] { en-neighbour }s
}{ $known ->
    [0] ,
   *[other] {" "}left,
} so { en-each-a-mine }.
clue-empty = { $a } { en-touches } no mines, so its { en-neighbours-safe }.
clue-satisfied = { $a } already { en-touches } { $known ->
    [one] 1 known mine
   *[other] { $known } known mines
}, which is all it needs, so its other { en-neighbours-safe }.
total-used-up = The mine total is used up, so the last { en-hidden-safe }.
total-full = { en-left }, with only { $mines ->
    [one] 1 { en-hidden } cell
   *[other] { $mines } { en-hidden } cells
} to go in, so { en-each-a-mine }.

## Numbers in a row

run-read = The lit numbers read { $pattern }.
run-reduced = Take away the known mines, and the lit { $shown } becomes { $pattern }.
run-one_two_one =
    Each 1 allows only one mine in the cells it shares with the 2, so the 2's two outer cells are
    mines.
run-one_two_two_one =
    Each 2 can share only one mine with the 1 next to it, so the two middle cells are mines.
run-satisfied = That satisfies all { en-spelled }, so their other { en-cells-safe }.

## Two clues

pair-within = { $a } needs { en-a-mines }, in { $shared ->
    [one] 1 cell
   *[other] { $shared } cells
} that { $b } also { $number ->
    [yes] touches.
   *[no] covers.
}
pair-same = { $b } needs just { en-b-mines } too, so its other { en-cells-safe }.
pair-differs = { $a } needs { en-a-mines }, but { $b } needs only { en-b-count }.
pair-shares = The cells they share hold at most { $b_mines }, so { $safe ->
    [0] { $a }'s other { en-cells-mines }.
   *[other] { $a }'s other { en-cells-mines }, and { $b }'s other { en-cells-safe }.
}

## Two sides that each add up. The second needs $allowed mines.

first-side = The first side is { $a }, which { en-adds-up }.
second-side = The second side is { $a }, which { en-adds-up }.
sides-within = Every cell of the first side also belongs to the second.
sides-same = So they need the same { $allowed ->
    [one] mine
   *[other] { $allowed } mines
}, and the second side's other { en-cells-safe }.
sides-share =
    The cells they share hold at most { $allowed }, which leaves { $mines } for the first side's
    other { en-mine-cells }: { en-each-a-mine }.
sides-share-exactly =
    The shared cells then hold exactly { $allowed }, so the second side's other { en-cells-safe }.

## Two sides that count some cells twice

sums-count = Each mine adds 1 to a side for each of that side's clues that counts it.
sums-never-ahead =
    No cell has more clues of the first side than of the second, so none can put the first side
    ahead.
sums-equal = The sums are equal, so the { en-second-heavy-safe }.
sums-ahead = The first side is { $ahead } ahead, and only { $mines ->
    [one] 1 cell has
   *[other] { $mines } cells have
} more of its clues than of the second side's, so { en-each-a-mine }.
sums-just-enough = That is only just enough, so the { en-second-heavy-safe }.

## Clues against the mine counter

total-all-needed = { en-left }, and { en-a-needs } { en-all-needed }, so the other { en-hidden-safe }.
total-partly-needed = { en-left }, and { en-a-needs } only { $a_mines } of them.
total-leaves = That leaves { $mines }, so the other { $mines ->
    [one] { en-hidden } cell is a mine.
   *[other] { $mines } { en-hidden } cells are mines.
}
sharing = { en-left }, and { $a } need { en-a-count } between them.
sharing-short = { en-left }, and { $a } need { en-a-count } between them, so { $mines ->
    [one] a mine has
   *[other] some mines have
} to serve more than one of them.
sharing-forced = That is enough only if the { en-mine-cells } they share { $mines ->
    [one] is a mine.
   *[other] are mines.
}
sharing-uses-all =
    They still use up every mine, so the { en-safe-cells } that none of them covers { en-are-safe }.
sharing-leaves =
    That leaves at least { $spare } for the { en-mine-cells } that none of them covers, so
    { en-each-a-mine }.
sharing-rest =
    They must then hold { en-all-needed } of the rest: no mine can count twice, so the
    { en-safe-cells } they share { en-are-safe }.
sharing-covers-all =
    They cover every { en-hidden } cell, and no mine can count twice, so the { en-safe-cells } they
    share { en-are-safe }.

## A step that no short trial explains

cases-left = { en-left }.
cases-try = Try each way to satisfy { $clues }.
cases-agree = In every one that fits { $counted ->
    [yes] the count
   *[no] them all
}, the same { $safe ->
    [0] { en-cells-mines }.
   *[other] { $mines ->
        [0] { en-cells-safe }.
       *[other] { en-cells-safe } and the same { en-cells-mines }.
    }
}

## Trials

trial-suppose = Suppose that the cell at { $place } is { en-state }.
trial-object = Suppose that this cell is { en-state }.
trial-fork = Next, try the cell at { $place } as { en-state }.
trial-other-fork = Try instead the cell at { $place } as { en-state }.
trial-forks-fail = Both ways fail.
trial-proves = So the cell at { $place } is { $alike ->
    [0] { en-state }.
    [one] { en-state }, as is the other cell that the same clues count.
   *[other] { en-state }, as are the other { $alike } cells that the same clues count.
}

link-none-left = { en-then } no mines are left, so every other cell is safe.
link-satisfied = { en-then } { $b } is satisfied, so its other { en-cells-safe }.
link-left-full = { en-then } { en-left }, so the other { en-cells-mines }.
link-left-over = { en-then } { en-left }, and { en-b-needs-only }, so the other { en-cells-mines }.
link-full = { en-then } { en-a-needs-mines }, so its last { en-cells-mines }.
link-needs-all = { en-then } { en-a-needs } the last { $left ->
    [one] mine
   *[other] { $left } mines
} on the board, so every other cell is safe.
link-within =
    { en-then } { en-a-needs-mines }, in cells where { en-b-allows } no more than that, so the other
    { en-safe-cells } of { $b } { en-are-safe }.
link-shares = { en-then } { en-a-needs-mines } and can share only { $b_mines } with { $b }, so { $a_clues ->
    [one] its
   *[other] their
} other { en-cells-mines }.
link-shared = That satisfies { $b }, so { $b_clues ->
    [one] its
   *[other] their
} other { en-cells-safe }.

# A clue shows $shown and would have $held. Here $mines is how many cells are left to hold mines.
clash-board-over = { en-but-then } the board would hold { en-held }, and it has only { $shown }.
clash-number-over = { en-but-then } { $b } would touch { en-held }, which is too many.
clash-group-over = { en-but-then } { $b } would hold { en-held }, and its total is { $shown }.
clash-left-over = { en-but-then } { en-left }, while { en-b-needs-only } and there is { $mines ->
    [0] no room for more.
   *[other] room for only { $mines } more.
}
clash-left-no-room = { en-but-then } { en-left }, with { en-room } to go in.
clash-no-room = { en-but-then } { en-a-needs-mines } and has { en-room } left.
clash-too-few-left = { en-but-then } { en-a-needs-mines }, and only { en-left }.
clash-within = { en-but-then } { en-a-needs-mines }, in cells where { en-b-allows } only { en-b-count }.
clash-shares =
    { en-but-then } { en-a-needs-mines } and can get only { $most }: { en-b-allows } only { en-b-count } in
    the cells they share, and there { $mines ->
        [one] is just 1 other cell.
       *[other] are just { $mines } other cells.
    }

## Reviews

review-empty = The game ended before its first { en-move }.
review-all-proved = Every { en-move } was proved: no guesses.
review-some-proved = { $proved } of { $count } { en-move }s { $proved ->
    [one] was proved.
   *[other] were proved.
}
review-none-proved = { $count ->
    [one] The only { en-move } was not proved.
   *[other] No { en-move } was proved.
}
review-guesses = The game had { $forced ->
    [0] { en-needless }.
   *[other] { $needless ->
        [0] { en-forced }.
       *[other] { en-needless } and { en-forced }.
    }
}
review-unknown = The search reached its limit before { $count } { en-move }{ en-s } could be judged.
review-won-by-flags = Flags won the game, and they are not judged.

loss-wrong-flag = The chord trusted a wrong flag.
loss-mine = The cell { en-opened }, at { $place }, was provably a mine.
loss-deep-mine =
    The cell { en-opened }, at { $place }, was provably a mine, though it took more than one step to
    see.
loss-unknown = The search reached its limit before the cell { en-opened } could be judged.
loss-unproved = Nothing proved the cell { en-opened }, at { $place }.
loss-risked =
    Nothing proved the cell { en-opened }, at { $place }: its chance of being a mine was { $chance }.
loss-others-safe = { $count ->
    [one] 1 other cell was provably safe.
   *[other] { $count } other cells were provably safe.
}
loss-forced = No cell was provably safe, so a guess was needed.
loss-best-odds = The best odds were { $chance }.
loss-bad-luck = No cell had better odds: that was bad luck.

## English grammar that the messages above share. The code asks for none of these, so another
## language has its own, or none.

en-s = { $count ->
    [one] {""}
   *[other] s
}
en-spelled = { $count ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
   *[other] { $count }
}
en-mark = { $mark ->
    [safe] safe mark
   *[flag] flag
}
en-later = { $later ->
    [yes] , as further steps show
   *[no] {""}
}
en-hidden = { $opens ->
    [yes] hidden
   *[no] unmarked
}
en-move = { $opens ->
    [yes] reveal
   *[no] mark
}
en-neighbour = { $number ->
    [yes] neighbour
   *[no] cell
}
en-touches = { $number ->
    [yes] touches
   *[no] holds
}
en-left = { $left ->
    [one] 1 mine is left
   *[other] { $left } mines are left
}
en-safe-cells = { $safe ->
    [one] cell
   *[other] { $safe } cells
}
en-are-safe = { $safe ->
    [one] is safe
   *[other] are safe
}
en-cells-safe = { en-safe-cells } { en-are-safe }
en-second-heavy-safe = { en-safe-cells } with more clues of the second side than of the first { en-are-safe }
en-hidden-safe = { $safe ->
    [one] { en-hidden } cell is safe
   *[other] { $safe } { en-hidden } cells are safe
}
en-neighbours-safe = { $safe ->
    [one] { en-hidden } { en-neighbour } is safe
   *[other] { $safe } { en-hidden } { en-neighbour }s are safe
}
en-mine-cells = { $mines ->
    [one] cell
   *[other] { $mines } cells
}
en-cells-mines = { $mines ->
    [one] cell is a mine
   *[other] { $mines } cells are mines
}
en-each-a-mine = { $mines ->
    [1] that cell is a mine
    [2] both are mines
   *[other] all { $mines } are mines
}
en-room = { $mines ->
    [0] no cell
    [one] only 1 cell
   *[other] only { $mines } cells
}
en-all-needed = { $a_mines ->
    [1] it
    [2] both
   *[other] all { $a_mines }
}
en-a-count = { $a_more ->
    [yes] { $a_mines } more
   *[no] { $a_mines }
}
en-a-mines = { $a_mines ->
    [one] { en-a-count } mine
   *[other] { en-a-count } mines
}
en-b-count = { $b_more ->
    [yes] { $b_mines } more
   *[no] { $b_mines }
}
en-b-mines = { $b_mines ->
    [one] { en-b-count } mine
   *[other] { en-b-count } mines
}
en-a-needs = { $a_clues ->
    [one] { $a } needs
   *[other] { $a } need
}
en-a-needs-mines = { $a_clues ->
    [one] { $a } needs { en-a-mines }
   *[other] { $a } need { en-a-mines } between them
}
en-adds-up = { $a_clues ->
    [one] needs { en-a-mines }
   *[other] need { $terms } = { en-a-mines }
}
en-b-needs-only = { $b_clues ->
    [one] { $b } needs only { en-b-mines }
   *[other] { $b } need only { en-b-mines } between them
}
en-b-allows = { $b_clues ->
    [one] { $b } allows
   *[other] { $b } allow
}
en-state = { $mine ->
    [yes] a mine
   *[no] safe
}
en-then = { $first ->
    [yes] Then
   *[no] Now
}
en-but-then = { $first ->
    [yes] Then
   *[no] But then
}
en-held = { $held ->
    [one] 1 mine
   *[other] { $held } mines
}
en-opened = { $chord ->
    [yes] that the chord opened
   *[no] opened
}
en-needless = { $needless ->
    [one] 1 needless guess
   *[other] { $needless } needless guesses
}
en-forced = { $forced ->
    [one] 1 forced guess
   *[other] { $forced } forced guesses
}
