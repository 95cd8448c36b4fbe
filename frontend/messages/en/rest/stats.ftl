stats-time = Time
stats-speed = 3BV/s
stats-efficiency = Efficiency
stats-board = Board
stats-level = Level
stats-game = Game
stats-games = Games
stats-result = Result
stats-rank = Rank
stats-ranking = Ranking
stats-player = Player
stats-guest = Guest
stats-following = Following
stats-totals = Totals
stats-progress = Progress
stats-daily-streak = Daily streak
stats-longest-daily-streak = Longest daily streak
stats-watch = Watch the replay
stats-play-board = Play this board
stats-out-of = { $count } of { $total }
stats-days =
    { $count } { $count ->
        [one] day
       *[other] days
    }
stats-won = Won
