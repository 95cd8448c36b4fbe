profile-as-others = Как видят другие
profile-followed = Ваши подписки
profile-register =
    Эти игры доступны только в этом браузере. <link>Зарегистрируйтесь</link>, чтобы сохранить их и
    попасть в таблицы.
profile-nothing = Завершённых игр пока нет
profile-nothing-about = С первой же игры здесь собираются ваши рекорды, серии и прогресс.
profile-wins = Победы
profile-win-rate = Доля побед
profile-bests = Личные рекорды
profile-bests-about = Учтены только зачётные победы. Каждая открывает повтор.
profile-measure = Показатель
profile-win-streak = Серия побед
profile-longest = Лучшая серия
profile-no-chart-custom = Особые поля слишком разные для графика.
profile-no-chart = График появится после двух зачётных побед.
profile-chart =
    { $measure } за { $count } { $count ->
        [one] зачётную победу
        [few] зачётные победы
       *[many] зачётных побед
    }: от { $first } до { $last }, рекорд — { $best }.
profile-chart-win = Победа { $date }: <b>{ $value }</b>
profile-chart-mean =
    Среднее за { $count } { $count ->
        [one] победу
        [few] победы
       *[many] побед
    } по { $date }: <b>{ $value }</b>
profile-chart-best = Рекорд на тот момент: <b>{ $value }</b>
profile-history = История
profile-variant = Вариант
profile-all = Все
profile-ranked = В зачёт
profile-unranked = Вне зачёта
profile-held = На проверке
profile-no-match = Подходящих игр нет
profile-clear = Сбросить фильтры
