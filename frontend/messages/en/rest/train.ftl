## The Train door

train-drills = Drills
train-drills-about = One position, and one cell to prove. They keep pace with your rating.
train-drills-start = Start drills
train-rating = Rating
train-rating-provisional = Provisional rating
train-ways = Ways to train
train-rush = Rush
train-rush-about = As many as you can in three minutes
train-rush-badge = Best: { $best }
train-mistakes = My mistakes
train-mistakes-about = Where your own games went wrong
train-mistakes-badge = { $due } due
train-insights = Insights
train-insights-about = What you miss, and where time goes
train-lessons = Lessons
train-lessons-about = Each technique, from the start
train-analysis = Analysis
train-analysis-about = The proofs and odds of any position
train-replays = Desktop replays
train-replays-about = Bring games from other programs
train-one-technique = Drill one technique
train-variant = Variant
train-variant-any = Any
train-all-techniques = All of them
train-next = Train next
train-next-start = Train it
train-why-missed = This is the step that you most often pass over for a guess.
train-why-slower_than_others = This is where you are furthest behind other players.
train-why-most_time = Of the patterns in your games, this one takes the most of your time.
train-studying = Studying your games…
train-drill-mistakes = Drill your mistakes

## Drills

train-drill = Drill
train-drill-finding = Finding a drill…
train-drill-task = Find one cell that you can prove
train-drill-mines-left = Mines left: { $count }
train-drill-how = Choose Safe or Mine, and press the cell. A lucky guess counts as wrong.
train-drill-right-click = A right click always says Mine.
train-drill-totals = What the totals mean
train-drill-claim = A press says
train-drill-safe = Safe
train-drill-mine = Mine
train-drill-give-up = Give up
train-drill-next = Next drill
train-drill-shortcut = Shortcut: N
train-drill-streak = { $count } in a row
train-drill-left-over = You left this drill unanswered, so it comes first.
train-right = Right
train-wrong = Wrong
train-guessed = That was a guess
train-the-answer = The answer
train-ask-why = Why?
train-show-step = Show the step
train-step-previous = Previous step
train-step-next = Next step
train-out-of = { $count } of { $total }
train-side-followed = Followed
train-side-broken = Broken
train-is-safe = That cell is provably safe.
train-is-mine = That cell is provably a mine.
train-may-be-safe =
    Nothing proves that cell. The mines shown here fit every clue, and leave it safe.
train-may-be-mine =
    Nothing proves that cell. The mines shown here fit every clue, and one is under it.
train-proved = The lit clues prove it.
train-proved-later = That takes more than one step. The lit clues make the first.

## My mistakes

train-mistakes-none = No mistakes are waiting
train-mistakes-next = The next comes back on { $moment }.
train-mistakes-how =
    Each loss or needless guess in your games comes back here, until you get it right. A daily’s
    come once it has closed.
train-mistake-yours = You went wrong here in a game of yours.
train-mistake-returns = It comes back on { $moment }.
train-mistake-retired = It will not come back.
train-mistake-watch = Watch the game

## Rush

train-rush-length = Three minutes
train-rush-how = Solve as many drills as you can. They get harder, and three wrong end it.
train-rush-start = Start
train-rush-again = Rush again
train-rush-strikes = { $count } of 3 wrong
train-rush-score = Score
train-rush-best = Your best
train-rush-was-right = Right.
train-rush-was-wrong = The last one was wrong. You can see why at the end.
train-rush-time-up = Time is up
train-rush-struck-out = Three wrong
train-rush-record = A personal best
train-rush-answers = Your answers
train-rush-answer-right = Right:
train-rush-answer-wrong = Wrong:
train-rush-back = Back to the result

## Insights

train-studied = Games studied: { $count }.
train-still-to-study = Still to come: { $count }.
train-too-few-games = That is too few to say what you should train next.
train-add-replays = Add desktop replays
train-no-games = No games to study yet
train-no-games-how = Finish a few, and this page names the technique behind each of your moves.
train-techniques = Techniques
train-column-technique = Technique
train-column-met = Met
train-column-missed = Missed
train-column-time = Time
train-column-others = Others
train-columns-help =
    Missed: you guessed while this step was there. Time is the median wait before the move. It needs
    10 samples, and a trend needs 20 games.
train-too-few = Too few
train-trend-faster = Faster
train-trend-slower = Slower
train-trend-steady = Steady
train-losses = What loses games
train-losses-none = None of these games was lost on a mine.
train-cause-provable_mine = Opening a provable mine
train-cause-wrong_flag = Chording on a wrong flag
train-cause-needless_guess = A needless guess
train-cause-forced_guess = A guess that was forced
train-time-spent = Where the time goes
train-activity-single_clues = Single clues
train-activity-patterns = Patterns and longer steps
train-activity-guesses = Guesses
train-activity-other = Clicks that proved nothing
train-drill-rating = Drill rating: { $rating }
train-rating-line = From { $first } to { $last }
train-rating-range = Answers: { $count }. Lowest: { $low }. Highest: { $high }.
train-more-drills = More drills
train-drills-right = Drills got right

## Analysis

train-position = Position
train-show = Show
train-mode-odds = Odds
train-mode-step = Simplest step
train-mode-edit = Edit
train-brush = A press puts
train-brush-flag = Flag
train-brush-hidden = Hidden
train-mines = Mines
train-undo = Undo
train-proofs = Provably safe: { $safe }. Provable mines: { $mines }.
train-safest = The safest guess has a { $percent }% chance of a mine.
train-odds-exact = Each figure is the exact chance of a mine, in percent.
train-odds-estimated = Each figure is an estimate of the chance of a mine, in percent.
train-odds-cell = { $percent }% chance of a mine
train-incomplete = The search reached its limit, so more may be provable.
train-clash = No layout fits: the lit clues cannot all be met.
train-clash-total = No layout fits: these clues cannot be met with that many mines.
train-bad-link = That link holds no position. It may be cut short.
train-share = Share this position
train-link-copied = Link copied.
train-setup-open = New or paste
train-setup = New position
train-setup-rows = Rows
train-setup-cols = Columns
train-setup-paste = Paste a position, or leave this empty to draw one
train-setup-file = Or open a JSMinesweeper .mine file
train-setup-totals = Row and column totals, for Tametsi
train-setup-row-totals = Rows, from the top
train-setup-col-totals = Columns, from the left
train-setup-bad-totals = Give a total for every row and column, or for none.
train-setup-done = Set it up

## Desktop replays

train-files-choose = Choose replays, or drop them here
train-files-kinds = AVF, RMV, MVF, EVF or RAWVF, as many as you like
train-files-how =
    Each becomes an unranked game that only you can see, with its review and measures. It feeds your
    insights and mistakes. No name is kept from a file.
train-files-reading = Reading { $count } of { $total }. Keep this page open.
train-files-done = Read: { $read }. Refused: { $refused }.
train-files-progress = Files read
train-files-insights = See your insights
train-file-known = Already here
train-file-too-large = A replay may be at most 1 MB.
train-file-unopened = This is not a file that can be opened.
