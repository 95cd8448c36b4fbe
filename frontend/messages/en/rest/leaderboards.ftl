ranks-title = Leaderboards
ranks-choose = Choose a ranking
ranks-daily-board = Daily: { $board }
ranks-filters = Filters
ranks-period = Period
ranks-period-all = All time
ranks-period-month = A month
ranks-period-week = A week
ranks-period-day = A day
ranks-grade = Grade
ranks-order = Order
ranks-by-speed = By 3BV/s
ranks-by-time = By time
ranks-players-humans = Humans
ranks-players-bots = Bots
ranks-no-flags = No flags (NF)
ranks-followed = Only players I follow
ranks-nobody-followed = Nobody you follow is ranked here
ranks-find = Find players
ranks-nobody-was = Nobody was ranked here
ranks-nobody-yet = Nobody is ranked here yet
ranks-first-place = First place goes to the first win.
ranks-write-a-bot = Write a bot
ranks-only = Showing only <bdi>{ $name }</bdi>.
ranks-only-unranked = Showing only <bdi>{ $name }</bdi>, who is not ranked here.
ranks-everyone = Show everyone
ranks-you = You
ranks-won-at = Won
ranks-replay = Replay
ranks-nobody-listed = Nobody is listed here yet.
ranks-total =
    { $count } { $count ->
        [one] player,
       *[other] players, each
    } with their best win.
ranks-replays = A row opens its replay.
ranks-replays-later =
    A row opens its replay once you have won this daily, or when it closes: { $date }, { $hour }.
ranks-barred = You are barred from the rankings, so only you can see your row.
ranks-register = Only you can see your row: <link>register</link> to take your place.
