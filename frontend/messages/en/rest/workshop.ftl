workshop-title = Workshop
workshop-stage = Stage
workshop-stage-picture = Picture
workshop-stage-clues = Clues
workshop-undo = Undo
workshop-redo = Redo
workshop-scene-sheet = Sheet to draw on
workshop-scene-puzzle = Mines and clues

workshop-brush = Brush
workshop-brush-red = Red
workshop-brush-orange = Orange
workshop-brush-yellow = Yellow
workshop-brush-green = Green
workshop-brush-blue = Blue
workshop-brush-indigo = Indigo
workshop-brush-violet = Violet
workshop-brush-pink = Pink
workshop-brush-grey = Grey
workshop-brush-plain = No colour
workshop-brush-eraser = Eraser

workshop-tool = Tool
workshop-tool-mine = Mine
workshop-tool-open = Open
workshop-tool-blank = Blank
workshop-tool-line = Line
workshop-tool-locked = Lock
workshop-help-mine = Press a cell to lay a mine, or to lift it.
workshop-help-open = An open cell is on show from the start.
workshop-help-blank = A blank is safe, and shows no number.
workshop-help-line = Press a cell to switch the total of its line.
workshop-help-locked = “Finish it for me” keeps the cells framed in blue.
workshop-direction = Direction
workshop-direction-row = Rows
workshop-direction-column = Columns
workshop-direction-falling = Falling
workshop-direction-rising = Rising
workshop-direction-own = The file’s

workshop-tiling = Tiling
workshop-sheet = Tiling and size
workshop-size = Size
workshop-size-small = Small
workshop-size-medium = Medium
workshop-size-large = Large
workshop-done = Done

workshop-begin = Draw a picture, and we make it a puzzle.
workshop-we-place = We place the mines and the clues.
workshop-checking = Checking…
workshop-proved-easy = Proved: easy, with no guess.
workshop-proved-medium = Proved: medium, with no guess.
workshop-proved-hard = Proved: hard, with no guess.
workshop-depth = Stalls: { $stalls }. Hard ones: { $hard }. Mines: { $mines }.
workshop-needs-guess = It needs a guess.
workshop-nothing-left = Nothing is left to solve.
workshop-keep-shut = Keep a safe cell shut.
workshop-could-not-tell = The solver could not tell in time.
workshop-shorten = Open a cell or add a total to shorten its search.
workshop-unsaved = Your last change is not saved. { $cause }
workshop-copied = This draft was changed elsewhere, so your changes go into a copy.

workshop-grade = Grade
workshop-finish = Finish it for me
workshop-finishing = Finishing
workshop-cancel = Cancel
workshop-placing = Placing the mines and clues…
workshop-next-in-line = Your picture is next…

workshop-proof = Proof
workshop-step = Step
workshop-step-of = Step { $step } of { $steps }
workshop-step-easy = One clue decides the marked cells.
workshop-step-medium = Two clues together decide the marked cells.
workshop-step-hard = Several clues together decide the marked cells.
workshop-all-decided = Every cell is decided.
workshop-no-further = The solver gets no further.
workshop-previous-step = Previous step
workshop-next-step = Next step
workshop-next-stall = Next stall
workshop-back = Back to editing

workshop-publish = Publish
workshop-register = Register to publish
workshop-design-title = Title
workshop-publish-help = It goes into the gallery under your name, and never changes after that.

workshop-new = New design
workshop-open-file = Open a .puz file
workshop-saving = A draft saves itself, and is private until you publish it in the <link>gallery</link>.
workshop-yours = Your designs
workshop-delete = Delete draft
workshop-delete-question = Delete this draft?
workshop-delete-warning = It cannot be brought back.
workshop-no-draft = You have no draft here
workshop-private = A draft is private. If this one is yours, sign in first.

workshop-paint-more =
    { $count ->
        [one] Paint { $count } more cell.
       *[other] Paint { $count } more cells.
    }
workshop-undecided =
    { $count ->
        [one] The clues do not decide { $count } outlined cell.
       *[other] The clues do not decide { $count } outlined cells.
    }
workshop-waiting =
    { $count ->
        [one] Waiting behind { $count } other picture…
       *[other] Waiting behind { $count } other pictures…
    }
