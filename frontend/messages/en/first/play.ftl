play-play = Play
play-choose = Choose a board
play-variant = Variant
play-level = Level
play-grade = Grade
play-daily = Daily
play-practice = Practice
play-unranked = Unranked
play-mines-left = Mines left:
play-messages = Messages
play-custom = Custom board
play-size = Choose a size
play-rows = Rows
play-columns = Columns
play-mines = Mines
play-range = { $min } to { $max }
play-out-of-range = Use { $min } to { $max }
play-daily-for = The daily for { $day }.
play-practice-note = Practice is played on this device, and is not ranked.
play-author = By <bdi>{ $author }</bdi>
play-start-cross = Start on the green cross.
play-hint = Hint
play-hint-answer = Answer
play-hint-next = Next
play-hint-close = Close the hint
play-hints-offline = Hints need a connection.
play-hints-return = Hints come back when this daily closes, at { $hour }.
play-step-title = { $title }.
play-step-count = { $step } of { $count }
play-step-previous = Previous step
play-step-next = Next step
play-learn = Learn this
play-slip = A slip.
play-slip-step = The step to take:
play-slip-mine = That cell is a mine. The others stay hidden.
play-show-mines = Show the mines
play-wrong-mark = A mark is wrong: the clues cannot all be met.
play-nothing-obvious = No single clue decides a cell here.
play-tutor-start = Start on the green cross. It is safe.
play-tutor-full = { $clue ->
    [number] This { $mines } touches
    [row] This row holds
   *[column] This column holds
    } { $mines ->
    [one] { $mines } mine, and only { $mines } unopened cell
   *[other] { $mines } mines, and only { $mines } unopened cells
    }.
play-tutor-met = { $clue ->
    [number] This { $mines } touches
    [row] This row holds
   *[column] This column holds
    } { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
    }, already flagged.
play-tutor-empty = { $clue ->
    [number] This 0 touches
    [row] This row holds
   *[column] This column holds
    } no mines.
play-tutor-flag = { $flag ->
    [tap] Tap
    [hold] Hold
   *[right] Right-click
    } { $count ->
    [1] the lit cell
   *[other] a lit cell
    } to flag it.
play-tutor-open = { $open ->
    [tap] Tap
    [hold] Hold
    [switch] Turn Flag mode off and click
   *[click] Click
    } { $count ->
    [1] the lit cell
   *[other] a lit cell
    }: it is safe.
play-tutor-totals =
    Beside each line: its mines in grey, and in green how many are still to be flagged.
play-tutor-done = Got it
play-tutor-skip = Skip
play-start = Start
play-start-note = The clock starts when the clues appear.
play-resume = Resume
play-paused = The game is paused, and its clock has stopped.
play-anyway = Play it anyway
play-needs-guess = This level probably needs a guess: the solver could not prove it.
play-offline = Practise offline
play-searching = Searching for a deep board: { $waited ->
    [one] { $waited } second
   *[other] { $waited } seconds
    } so far.
play-queued-next = Your board will be made next. You have waited { $waited ->
    [one] { $waited } second
   *[other] { $waited } seconds
    }.
play-queued = Your board will be made after { $ahead ->
    [one] { $ahead } other
   *[other] { $ahead } others
    }. You have waited { $waited ->
    [one] { $waited } second
   *[other] { $waited } seconds
    }.
play-last-took = The last one took { $took ->
    [one] { $took } second
   *[other] { $took } seconds
    }.
play-proving = Proving a fresh board…
play-throttled = The server asks for a short pause…
play-reconnecting = Reconnecting…
play-reconnecting-kept = Reconnecting… Your moves are kept.
play-reconnecting-given-up = Reconnecting… The game will be given up.
play-open-daily = That board is a daily that is still open
play-open-daily-note = Until it closes, it is played as the daily. Your first try can be ranked.
play-the-daily = Play the { $board } daily
play-guest-lost = This game cannot go on
play-guest-lost-note = It was a guest’s, and this browser no longer has that guest’s cookie.
play-start-new = Start a new game
play-signed-out = You have been signed out
play-kept = The game is kept.
play-kept-running = The game is kept, and its clock is still running.
play-sign-in = Sign in to continue
play-as-guest = Play as a guest
play-stopped = The game has stopped
play-not-started = No game could be started
play-go-on = Go on playing
play-another = Play another board
play-tiling = Tiling
play-any-tiling = Any
play-tiling-squares = Squares
play-tiling-squares4 = Squares, edges only
play-tiling-hexagons = Hexagons
play-tiling-triangles = Triangles
play-tiling-octagons = Octagons
play-untitled = Untitled
play-gallery = Gallery
play-workshop = Workshop
play-with-mines = Play with { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
    }
