daily-title = Daily
daily-subtitle = { $date }. The same boards for everyone, and your first try is the one that ranks.
daily-subtitle-past = { $date }. A game begun now is unranked. <link>Today’s boards</link>
daily-none = There are no boards for that day
daily-today = Today’s boards
daily-next = Up next
daily-waiting = Waiting for you
daily-next-about = { $size }. { $summary }
daily-play-now = Play now
daily-resume-now = Resume now
daily-yesterday = Unfinished from yesterday
daily-yesterday-streak = A win before { $hour } your time still counts for yesterday’s streak.
daily-yesterday-ranking =
    A win before { $hour } your time still counts for yesterday’s ranking and streak.
daily-finish = Finish it
daily-your-day = Your day
daily-streak = Streak
daily-new-in = New boards in
daily-change = The boards change at { $hour } your time.
daily-streak-keep = Win any one to keep your streak.
daily-streak-start = Win any one to start a streak.
daily-streak-keep-today = Win any one of today’s boards to keep your streak.
daily-streak-start-today = Win any one of today’s boards to start a streak.
daily-streak-these = Win any one of these before { $hour } to keep your streak.
daily-streak-missed =
    You missed yesterday. Only a win at <link>yesterday’s boards</link> before { $hour } keeps your
    streak.
daily-streak-longest =
    Your longest streak is { $count } { $count ->
        [one] day
       *[other] days
    }.
daily-share = Share my results
daily-share-title = { $site } daily, { $date }
daily-in-a-row =
    { $count } { $count ->
        [one] day
       *[other] days
    } in a row
daily-register = <link>Register</link> to appear in the rankings.
daily-size =
    { $rows } × { $cols } · { $count } { $count ->
        [one] mine
       *[other] mines
    }
daily-cells = { $least } to { $most } cells
daily-par = par about { $time }
daily-playing-unranked = In play · unranked
daily-retries = Retries are unranked
daily-held = held for review
daily-unranked = unranked
daily-unranked-tries = unranked, { $count } tries
daily-rank = rank { $rank } of { $total }
daily-would-rank = would rank { $rank } of { $total }
daily-outcome-won = won
daily-outcome-lost = not won
daily-ranking =
    Ranking: { $count } { $count ->
        [one] player
       *[other] players
    }
daily-ranking-of =
    { $board } ranking: { $count } { $count ->
        [one] player
       *[other] players
    }
daily-resume = Resume
daily-retry = Retry
daily-watch = Watch
daily-action = { $action } { $board }
daily-retry-ask = Try { $board } again?
daily-retry-about =
    Only the first try at a daily is ranked. A win still counts for your streak, and opens the
    replays.
daily-play-unranked = Play unranked
daily-archive = Archive
daily-archive-about = Past boards stay playable, unranked. A dot marks a day with a win.
daily-day-won =
    { $day }: { $count } { $count ->
        [one] board
       *[other] boards
    } won
