stats-time = Время
stats-speed = 3BV/s
stats-efficiency = Эффективность
stats-board = Поле
stats-level = Уровень
stats-game = Игра
stats-games = Игры
stats-result = Итог
stats-rank = Место
stats-ranking = Зачёт
stats-player = Игрок
stats-guest = Гость
stats-following = Подписки
stats-totals = Итоги
stats-progress = Прогресс
stats-daily-streak = Серия дней
stats-longest-daily-streak = Лучшая серия дней
stats-watch = Смотреть повтор
stats-play-board = Сыграть на этом поле
stats-out-of = { $count } из { $total }
stats-days =
    { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
stats-won = Побед
