result-heading-won = Победа
result-heading-lost = Вы попали на мину
result-heading-abandoned = Вы сдались
result-solved = Решено
result-solved-clean = Чистое решение
result-star = Звезда получена
result-personal-best = Личный рекорд
result-best-rate = Лучший 3BV/s
result-practice-best = Рекорд практики
result-time = Время
result-moves = Ходы
result-time-since = Время после проигрыша
result-moves-since = Ходы после него
result-efficiency = Эффективность
result-stalls = Заторы
result-hard-stalls = { $stalls }, трудных: { $hard }
result-best-time = Лучшее время
result-device-best = Рекорд на устройстве
result-daily-rank = Место на поле дня
result-rank-today = Место сегодня
result-rank = { $rank } из { $count }
result-par = Норматив — около { $time }.
result-clean = Без промахов, подсказок и угадывания.
result-no-star = На этот раз без звезды.
result-not-clean = Решение не чистое.
result-slips = У вас { $count ->
    [one] { $count } промах
    [few] { $count } промаха
   *[many] { $count } промахов
    }.
result-hinted = Вы брали подсказку.
result-guesses = Вы угадали { $count ->
    [one] { $count } обведённую клетку
    [few] { $count } обведённые клетки
   *[many] { $count } обведённых клеток
    }.
result-another-try = Новая попытка не пойдёт в зачёт.
result-mines-withheld = Мины будут видны, когда вы победите или поле закроется.
result-no-guess = На этом поле угадывать было не нужно.
result-barred = Вы отстранены от зачёта, поэтому этой победы нет в таблице.
result-register = Зарегистрируйтесь, чтобы попасть в таблицу
result-standing-missing = Ваш рекорд и место не загрузились.
result-load-standing = Загрузить
result-next-board = Следующее поле
result-all-boards = Все поля
result-next-game = Новая
result-try-again = Снова
result-carry-on = Доиграть
result-why-lost = Разбор
result-replay = Повтор
result-details = Подробности
result-share = Поделиться полем
result-board-copied = Ссылка скопирована. Друг может сыграть на этом поле.
result-daily-copied = Ссылка скопирована. Друг может сыграть это поле дня.
result-play-ranked = Играть в зачёт
result-practice = Практика не идёт в зачёт.
result-practice-helped = После паузы или проигрыша рекорд не считается.
result-no-stock = На устройстве нет таких полей
result-stocked =
    Запас пополняется, пока есть связь, прежде всего теми полями, на которых вы играете. Готовы эти:
result-restock = Запросить у сервера снова
result-unranked-custom = Особые размеры не идут в зачёт.
result-unranked-own-layout = Ваши собственные поля не идут в зачёт.
result-unranked-shared = Поля по ссылке не идут в зачёт.
result-unranked-past-daily = Прошлые поля дня не идут в зачёт.
result-unranked-second-try = На поле дня в зачёт идёт только первая попытка.
result-unranked-hint = Игры с подсказкой не идут в зачёт.
result-unranked-not-won = В зачёт идут только победы.
result-unranked-after-close = Не в зачёт: поле дня закрылось до этой победы.
result-unranked-low-bbbv = Не в зачёт: 3BV этого поля ниже минимума для уровня.
result-unranked-held = На проверке: результат так быстр, что перед зачётом его посмотрят модераторы.
result-unranked-rejected = Не в зачёт: модераторы отклонили эту победу после проверки.
result-unranked-voided = Не в зачёт: модераторы аннулировали этот результат.
result-unranked-paused = Игры с паузой не идут в зачёт.
result-unranked-carried-on = Игры, продолженные после проигрыша, не идут в зачёт.
result-unranked-race = Время гонки не попадает в таблицы лидеров.
result-unranked-collection = Поля кампании и сборников не идут в зачёт.
result-unranked-clock-stepped = Не в зачёт: во время игры часы сервера были переведены назад.
result-unranked-imported = Повторы из других программ не идут в зачёт.
result-unranked-design = Работы из мастерской не идут в зачёт.
result-to-design = Назад к работе
result-to-workshop = Назад в мастерскую
