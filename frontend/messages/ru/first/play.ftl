play-play = Играть
play-choose = Выберите поле
play-variant = Вариант
play-level = Уровень
play-grade = Сложность
play-daily = Поле дня
play-practice = Практика
play-unranked = Вне зачёта
play-mines-left = Осталось мин:
play-messages = Сообщения
play-custom = Особое поле
play-size = Выберите размер
play-rows = Строки
play-columns = Столбцы
play-mines = Мины
play-range = От { $min } до { $max }
play-out-of-range = Нужно от { $min } до { $max }
play-daily-for = Поле дня за { $day }
play-practice-note = Практика идёт на этом устройстве и не в зачёт.
play-author = Автор: <bdi>{ $author }</bdi>
play-start-cross = Начните с зелёного крестика.
play-hint = Подсказка
play-hint-answer = Ответ
play-hint-next = Дальше
play-hint-close = Закрыть подсказку
play-hints-offline = Для подсказок нужна связь.
play-hints-return = Подсказки вернутся, когда это поле дня закроется, в { $hour }.
play-step-title = { $title }.
play-step-count = { $step } из { $count }
play-step-previous = Предыдущий шаг
play-step-next = Следующий шаг
play-learn = Изучить
play-slip = Промах.
play-slip-step = Нужный шаг:
play-slip-mine = В этой клетке мина. Остальные по-прежнему скрыты.
play-show-mines = Показать мины
play-wrong-mark = Одна из меток неверна: все условия выполнить нельзя.
play-nothing-obvious = Здесь ни одно условие само по себе не решает клетку.
play-tutor-start = Начните с зелёного крестика. Там безопасно.
play-tutor-full = { $clue ->
    [number] Рядом с этим числом
    [row] В этой строке
   *[column] В этом столбце
    } { $mines ->
    [one] { $mines } мина и всего { $mines } закрытая клетка
    [few] { $mines } мины и всего { $mines } закрытые клетки
   *[many] { $mines } мин и всего { $mines } закрытых клеток
    }.
play-tutor-met = { $clue ->
    [number] Рядом с этим числом
    [row] В этой строке
   *[column] В этом столбце
    } { $mines ->
    [one] { $mines } мина, и она уже отмечена
    [few] { $mines } мины, и они уже отмечены
   *[many] { $mines } мин, и они уже отмечены
    }.
play-tutor-empty = { $clue ->
    [number] Рядом с этим нулём
    [row] В этой строке
   *[column] В этом столбце
    } нет мин.
play-tutor-flag = Поставьте флаг на { $count ->
    [1] подсвеченную клетку
   *[other] любую подсвеченную клетку
    } { $flag ->
    [tap] нажатием
    [hold] удержанием
   *[right] правой кнопкой
    }.
play-tutor-open = { $open ->
    [tap] Нажмите на
    [hold] Удерживайте
    [switch] Выключите «Флаги» и щёлкните
   *[click] Щёлкните
    } { $count ->
    [1] подсвеченную клетку
   *[other] любую подсвеченную клетку
    }: она безопасна.
play-tutor-totals = У каждой линии серым показано число мин, а зелёным — сколько ещё не отмечено.
play-tutor-done = Понятно
play-tutor-skip = Пропустить
play-start = Начать
play-start-note = Время пойдёт, когда появятся условия.
play-resume = Продолжить
play-paused = Игра на паузе, время остановлено.
play-anyway = Всё равно играть
play-needs-guess = Здесь, вероятно, придётся угадывать: решатель не смог доказать обратное.
play-offline = Практика без сети
play-searching = Ищем непростое поле: прошло { $waited } с.
play-queued-next = Ваше поле следующее в очереди. Вы ждёте { $waited } с.
play-queued = Перед вашим в очереди { $ahead ->
    [one] { $ahead } поле
    [few] { $ahead } поля
   *[many] { $ahead } полей
    }. Вы ждёте { $waited } с.
play-last-took = Предыдущее заняло { $took } с.
play-proving = Проверяем новое поле…
play-throttled = Сервер просит немного подождать…
play-reconnecting = Восстанавливаем связь…
play-reconnecting-kept = Нет связи… Ваши ходы сохранены.
play-reconnecting-given-up = Нет связи… Игра будет брошена.
play-open-daily = Это поле дня, и оно ещё открыто
play-open-daily-note = До закрытия оно играется как поле дня. Первая попытка может пойти в зачёт.
play-the-daily = Играть поле дня: { $board }
play-guest-lost = Эту игру нельзя продолжить
play-guest-lost-note = Её вёл гость, а в этом браузере больше нет его cookie.
play-start-new = Начать новую игру
play-signed-out = Вы вышли из аккаунта
play-kept = Игра сохранена.
play-kept-running = Игра сохранена, и её время идёт.
play-sign-in = Войти и продолжить
play-as-guest = Играть как гость
play-stopped = Игра остановлена
play-not-started = Не удалось начать игру
play-go-on = Играть дальше
play-another = Сыграть на другом поле
play-tiling = Сетка
play-any-tiling = Любая
play-tiling-squares = Квадраты
play-tiling-squares4 = Квадраты, только стороны
play-tiling-hexagons = Шестиугольники
play-tiling-triangles = Треугольники
play-tiling-octagons = Восьмиугольники
play-untitled = Без названия
play-gallery = Галерея
play-workshop = Мастерская
play-with-mines = Играть с { $mines ->
    [one] { $mines } миной
    [few] { $mines } минами
   *[many] { $mines } минами
    }
