profile-as-others = As others see it
profile-followed = Players you follow
profile-register =
    Only this browser can reach these games. <link>Register</link> to keep them and to appear in the
    rankings.
profile-nothing = No finished games yet
profile-nothing-about = Your best times, streaks and progress gather here from your first game.
profile-wins = Wins
profile-win-rate = Win rate
profile-bests = Personal bests
profile-bests-about = Only ranked wins count. Each opens its replay.
profile-measure = Measure
profile-win-streak = Win streak
profile-longest = Longest
profile-no-chart-custom = Custom boards differ too much to be charted.
profile-no-chart = A chart appears after two ranked wins.
profile-chart =
    { $measure } over { $count } ranked { $count ->
        [one] win
       *[other] wins
    }: from { $first } to { $last }, with a best of { $best }.
profile-chart-win = Won { $date }: <b>{ $value }</b>
profile-chart-mean = Mean of { $count } wins to { $date }: <b>{ $value }</b>
profile-chart-best = Best by then: <b>{ $value }</b>
profile-history = History
profile-variant = Variant
profile-all = All
profile-ranked = Ranked
profile-unranked = Unranked
profile-held = Held for review
profile-no-match = No games match
profile-clear = Clear the filters
