ranks-title = Таблицы лидеров
ranks-choose = Выбор таблицы
ranks-daily-board = Поле дня: { $board }
ranks-filters = Фильтры
ranks-period = Период
ranks-period-all = Всё время
ranks-period-month = Месяц
ranks-period-week = Неделя
ranks-period-day = День
ranks-grade = Сложность
ranks-order = Порядок
ranks-by-speed = По 3BV/s
ranks-by-time = По времени
ranks-players-humans = Люди
ranks-players-bots = Боты
ranks-no-flags = Без флагов (NF)
ranks-followed = Только мои подписки
ranks-nobody-followed = Здесь нет никого из ваших подписок
ranks-find = Найти игроков
ranks-nobody-was = Сюда никто не попал
ranks-nobody-yet = Здесь пока никого нет
ranks-first-place = Первое место достанется первой победе.
ranks-write-a-bot = Написать бота
ranks-only = Показан только игрок <bdi>{ $name }</bdi>.
ranks-only-unranked = Показан только игрок <bdi>{ $name }</bdi>, но в этой таблице его нет.
ranks-everyone = Показать всех
ranks-you = Вы
ranks-won-at = Дата
ranks-replay = Повтор
ranks-nobody-listed = В списке пока никого.
ranks-total =
    { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }, показаны лучшие победы.
ranks-replays = Строка открывает повтор.
ranks-replays-later =
    Повторы откроются, когда вы пройдёте это поле дня или когда оно закроется: { $date }, { $hour }.
ranks-barred = Вы исключены из таблиц, поэтому вашу строку видите только вы.
ranks-register =
    Вашу строку видите только вы: <link>зарегистрируйтесь</link>, чтобы занять своё место.
