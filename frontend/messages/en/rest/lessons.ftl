lessons-chapters = Chapters
lessons-next-chapter = Next chapter: { $title }
lessons-play = Play { $variant }
lessons-levels = Levels
lessons-size = Size
lessons-mines = Mines
lessons-density = Density
lessons-least-3bv = Min. 3BV
lessons-list = Lessons
lessons-progress = Simplest first. You have solved { $solved } of { $count }.
lessons-is-solved = , solved
lessons-none = There is no such lesson
lessons-choose = Choose one from the list above.
lessons-next = Next lesson
lessons-drill = Drill this technique
lessons-drills = Go on to drills
lessons-exercise = Exercise: { $title }
lessons-find-safe =
    Find { $safe } safe { $safe ->
        [one] cell
       *[other] cells
    }
lessons-find-mines =
    Find { $mines } { $mines ->
        [one] mine
       *[other] mines
    }
lessons-find-both =
    Find { $safe } safe { $safe ->
        [one] cell
       *[other] cells
    } and { $mines } { $mines ->
        [one] mine
       *[other] mines
    }
lessons-solved = Solved
lessons-mines-left = Mines left: { $count }
lessons-claim = A click or tap will
lessons-claim-safe = Mark safe
lessons-claim-mines = Flag a mine
lessons-only-proved = Mark only the cells that you can prove.
lessons-right-click = A right click or F always flags.
lessons-guess = Nothing proves that cell yet, so that would be a guess.
lessons-not-safe = No, it is not safe.
lessons-not-a-mine = No, it is not a mine.
lessons-followed = Followed
lessons-broken = Broken
lessons-look = Where do I look?
lessons-answer = Show the answer
lessons-restart = Start again
