daily-title = Поле дня
daily-subtitle = { $date } — поля у всех одни и те же, а в зачёт идёт первая попытка.
daily-subtitle-past =
    { $date } — игра, начатая сейчас, в зачёт не идёт. <link>Сегодняшние поля</link>
daily-none = На этот день полей нет
daily-today = Сегодняшние поля
daily-next = На очереди
daily-waiting = Ждёт вас
daily-next-about = { $size }. { $summary }
daily-play-now = Играть
daily-resume-now = Продолжить
daily-yesterday = Не доиграно вчера
daily-yesterday-streak = Победа до { $hour } по вашему времени ещё засчитается во вчерашнюю серию.
daily-yesterday-ranking =
    Победа до { $hour } по вашему времени ещё попадёт во вчерашнюю таблицу и серию.
daily-finish = Доиграть
daily-your-day = Ваш день
daily-streak = Серия
daily-new-in = Новые через
daily-change = Поля меняются в { $hour } по вашему времени.
daily-streak-keep = Пройдите любое, чтобы продлить серию.
daily-streak-start = Пройдите любое, чтобы начать серию.
daily-streak-keep-today = Пройдите любое сегодняшнее поле, чтобы продлить серию.
daily-streak-start-today = Пройдите любое сегодняшнее поле, чтобы начать серию.
daily-streak-these = Пройдите любое из них до { $hour }, чтобы сохранить серию.
daily-streak-missed =
    Вчерашний день пропущен. Серию спасёт только победа на <link>вчерашних полях</link> до
    { $hour }.
daily-streak-longest =
    Ваша лучшая серия — { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }.
daily-share = Поделиться итогами
daily-share-title = Поле дня в { $site }, { $date }
daily-in-a-row =
    { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    } подряд
daily-register = <link>Зарегистрируйтесь</link>, чтобы попасть в таблицы.
daily-size = { $rows } × { $cols } · мин: { $count }
daily-cells = От { $least } до { $most } клеток
daily-par = норматив около { $time }
daily-playing-unranked = Идёт игра · вне зачёта
daily-retries = Новые попытки вне зачёта
daily-held = на проверке
daily-unranked = вне зачёта
daily-unranked-tries =
    вне зачёта, { $count } { $count ->
        [one] попытка
        [few] попытки
       *[many] попыток
    }
daily-rank = место { $rank } из { $total }
daily-would-rank = было бы место { $rank } из { $total }
daily-outcome-won = пройдено
daily-outcome-lost = не пройдено
daily-ranking =
    В таблице { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
daily-ranking-of =
    { $board }: в таблице { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
daily-resume = Доиграть
daily-retry = Ещё раз
daily-watch = Повтор
daily-action = { $action }: { $board }
daily-retry-ask = Сыграть ещё раз: { $board }?
daily-retry-about = В зачёт идёт только первая попытка. Но победа продлит серию и откроет повторы.
daily-play-unranked = Играть вне зачёта
daily-archive = Архив
daily-archive-about = Прошлые поля можно сыграть вне зачёта. Точкой отмечены дни с победой.
daily-day-won =
    { $day }: { $count } { $count ->
        [one] победа
        [few] победы
       *[many] побед
    }
