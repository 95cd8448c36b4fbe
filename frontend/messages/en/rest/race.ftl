race-title = Race
race-about =
    You and a rival get the same fresh board, and the first to clear it wins. Races between accounts
    are rated.
race-choose = Choose a board
race-variant = Variant
race-level = Level
race-grade = Grade
race-now = Race now
race-friends = With friends
race-friends-about = Up to eight race on that kind of board, by a link that you send.
race-make = Make a race
race-back = Back to your race

race-failed = That race did not load
race-find-another = Find another race
race-rated = Rated
race-unrated = Unrated
race-reconnecting = Connection lost. Reconnecting…
race-you = You
race-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }

race-waiting = Waiting for a rival
race-waiting-about = If nobody comes, you race the pacer: a program that plays at your pace.
race-not-in = You are not in this race
race-link = The race's link
race-link-send = Send the link
race-link-copied = The link is copied.
race-players = Players
race-seats = { $count } of { $most }
race-host = Host
race-away = Away
race-advice-join = Join to play. You need no account.
race-advice-invite = Send the link. You can start once somebody has joined.
race-advice-start = Start when everyone is here.
race-advice-wait = { $name } starts the race.
race-full = This race is full. Stay to watch it, or make another.
race-join = Join the race
race-start = Start the race
race-add-pacer = Add the pacer
race-remove-pacer = Remove the pacer
race-leave = Leave
race-starts-in = Starts in
race-leaving-loses = Leaving this race now is a loss.

race-progress = Progress
race-is-rated = Rated race
race-is-unrated = Unrated race
race-ends-in = The race ends in { $time }.
race-hit-mine = Hit a mine
race-timed-out = Out of time
race-unfinished = Did not finish
race-give-up = Give up
race-give-up-title = Give up this race?
race-give-up-quick = It counts as a loss.
race-give-up-friends = You are placed by how far you have come.
race-cleared = You cleared the board
race-result-follows = The result follows when everyone has finished.
race-your-time = Time
race-your-place = Place

race-others-racing = The others are still racing
race-started = It has started
race-replays-follow = The replays and a rematch follow the finish.
race-standings = Places
race-won = You won the race
race-tied = You share first place
race-came = You came { $place }
race-replay = Replay
race-replay-of = Replay of { $name }
race-par = Par for this board is about { $time }.
race-outage = The server was down during this race, so nobody forfeits and no rating moves.
race-finish-game = Finish your game
race-same-rival = Each race against the same rival in a month counts for less.
race-accounts-only = Only a race between two accounts moves ratings.
race-rematch = Rematch
race-rematch-join = Join the rematch
race-rematch-late = Your rival has gone on to another race.
race-new-rival = New rival
race-another-kind = Another kind of board

race-replays = Replays side by side
race-board-of = Board of { $name }
race-play = Play
race-pause = Pause
race-moment = Time in the race
race-decided = Decided at { $time }.
race-you-mine = You hit a mine.
race-you-stop = You stopped.
race-you-lead = You went ahead for good.
race-they-mine = { $name } hit a mine.
race-they-stop = { $name } stopped.
race-they-lead = { $name } went ahead for good.

race-ghost-unranked = A race against a replay is unranked.
race-ghost-cleared = You cleared the board that { $name } did not.
race-ghost-ahead = { $time } ahead of { $name }. Unranked.
race-ghost-behind = { $time } behind { $name }. Unranked.
race-ghost-faster = The replay was faster
race-ghost-again = Race it again
race-ghost-replay = Their replay
race-ghost-half = That game began half way, so it cannot be raced
race-ghost-boardless = That game ended before it had a board

race-ratings = Race ratings
race-ratings-all = The whole list
race-ratings-none = Nobody has had a rated race yet.
race-ratings-provisional = A rating has a ? and no rank until it has met five rivals.
race-humans = Humans
race-bots = Bots
race-rank = Rank
race-player = Player
race-rating = Rating
race-rating-provisional = Provisional rating
race-races = Races
race-rated-races = Rated races
race-history-chart = The rating went from { $first } to { $last }.
race-history = Latest races
race-history-rival = Rival
race-history-result = Result
race-history-change = Change
race-history-date = Date
race-history-won = Won
race-history-drew = Drew
race-history-lost = Lost
