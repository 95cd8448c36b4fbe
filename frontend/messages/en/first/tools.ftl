tools-new-game = New game
tools-restart = Restart
tools-obvious = Obvious
tools-finish-obvious = Finish the obvious
tools-finish-obvious-help = Finish the obvious: take every step that needs only one clue
tools-pause = Pause
tools-undo = Undo
tools-fit = Fit
tools-zoom = Zoom
tools-more = More
tools-flag-mode = Flag mode
tools-pencil = Pencil
tools-pencil-colour = Pencil colour
tools-held-pencil = { $colour } pencil
tools-erase = Erase all
tools-done = Done
tools-at-start = The board is already at its start.
tools-no-cursor = Press an arrow key for the cursor, or let keys act at the pointer in Settings.
tools-hint-question = Take a hint?
tools-hint-action = Show the hint
tools-hint-warning = A hint makes the game unranked. You will not be asked again.
tools-pause-question = Pause this game?
tools-pause-action = Pause the game
tools-pause-warning = A pause makes the game unranked. You will not be asked again.
tools-pause-daily-warning =
    A pause makes the game unranked. A win still counts for your streak. You will not be asked
    again.
tools-restart-question = Restart this board?
tools-restart-action = Restart the board
tools-restart-warning = This try will be given up. A fresh one can still earn the board’s star.
tools-give-up-question = Give up this game?
tools-give-up-action = Give up
tools-give-up-unkept = A new one will start.
tools-give-up-kept = It will be kept in your history as abandoned, and a new one will start.
tools-controls = Controls
tools-how-to-play = How to play
tools-how-to-open = { $open ->
    [tap] Tap
    [hold] Hold
    [switch] Turn Flag mode off and click
   *[click] Click
    } a cell to open it. { $flag ->
    [tap] Tap
    [hold] Hold
   *[right] Right-click
    } one to flag it.
tools-how-to-mark-touch = Tap a cell to flag it, and again for the next mark.
tools-how-to-mark-mouse = Click a cell to flag it, and again for the next mark.
tools-to = To
tools-mouse = Mouse
tools-touch = Touch
tools-open = Open
tools-open-mouse = Click
tools-open-touch = Tap
tools-flag = Flag
tools-flag-mouse = Right-click
tools-flag-touch = Long press, or tap in Flag mode
tools-chord = Chord
tools-chord-mouse = Click a number; or both buttons, or the middle one
tools-chord-touch = Tap a number
tools-finish = Finish a line or colour
tools-finish-mouse = Click its total
tools-finish-touch = Tap its total to see it, and again
tools-cancel = Cancel
tools-cancel-mouse = Drag away
tools-cancel-touch = Slide away
tools-zoom-mouse = Ctrl and the wheel
tools-zoom-touch = Pinch
tools-space = Space
tools-key-move = Move
tools-key-open = Open or chord
tools-key-totals = Go to a cell's totals
tools-key-pencil = Next pencil colour
tools-key-hint = Hint, or its next step
tools-key-undo = Undo a mark
tools-key-zoom = Zoom, or fit
tools-key-controls = List the controls
