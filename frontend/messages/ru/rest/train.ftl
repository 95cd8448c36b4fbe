## The Train door

train-drills = Задачи
train-drills-about =
    Одна позиция и одна клетка, которую нужно доказать. Сложность растёт с вашим рейтингом.
train-drills-start = Решать задачи
train-rating = Рейтинг
train-rating-provisional = Предварительный рейтинг
train-ways = Виды тренировки
train-rush = Штурм
train-rush-about = Сколько успеете за три минуты
train-rush-badge = Рекорд: { $best }
train-mistakes = Мои ошибки
train-mistakes-about = Где вы ошиблись в своих играх
train-mistakes-badge = Ждут: { $due }
train-insights = Моя игра
train-insights-about = Что вы упускаете и куда уходит время
train-lessons = Уроки
train-lessons-about = Каждый приём с самого начала
train-analysis = Анализ
train-analysis-about = Доказательства и шансы в любой позиции
train-replays = Импорт повторов
train-replays-about = Перенесите игры из других программ
train-one-technique = Отработать один приём
train-variant = Вариант
train-variant-any = Любой
train-all-techniques = Все приёмы
train-next = Что тренировать
train-next-start = Тренировать
train-why-missed = Этот шаг вы чаще всего не замечаете и угадываете.
train-why-slower_than_others = Здесь вы сильнее всего отстаёте от других игроков.
train-why-most_time = Из паттернов в ваших играх этот отнимает больше всего времени.
train-studying = Изучаем ваши игры…
train-drill-mistakes = Работа над ошибками

## Drills

train-drill = Задача
train-drill-finding = Подбираем задачу…
train-drill-task = Докажите одну клетку
train-drill-mines-left = Мин: { $count }
train-drill-how = Выберите «Чисто» или «Мина» и нажмите на клетку. Удачная догадка считается ошибкой.
train-drill-right-click = Правый щелчок — всегда «Мина».
train-drill-totals = Что означают суммы
train-drill-claim = Нажатие означает
train-drill-safe = Чисто
train-drill-mine = Мина
train-drill-give-up = Сдаться
train-drill-next = Дальше
train-drill-shortcut = Клавиша: N
train-drill-streak = { $count } подряд
train-drill-left-over = Вы не ответили на эту задачу, поэтому сначала она.
train-right = Верно
train-wrong = Неверно
train-guessed = Это угадывание
train-the-answer = Ответ
train-ask-why = Почему?
train-show-step = Показать шаг
train-step-previous = Предыдущий шаг
train-step-next = Следующий шаг
train-out-of = { $count } из { $total }
train-side-followed = Учтены
train-side-broken = Нарушены
train-is-safe = Эта клетка доказуемо безопасна.
train-is-mine = В этой клетке доказуемо мина.
train-may-be-safe =
    Эту клетку ничто не доказывает. Показанные мины отвечают всем условиям, а она свободна.
train-may-be-mine =
    Эту клетку ничто не доказывает. Показанные мины отвечают всем условиям, и одна из них в ней.
train-proved = Это доказывают подсвеченные условия.
train-proved-later = Тут нужен не один шаг. Подсвеченные условия дают первый.

## My mistakes

train-mistakes-none = Ошибок для повторения нет
train-mistakes-next = Следующая вернётся { $moment }.
train-mistakes-how =
    Каждое поражение и лишнее угадывание возвращается сюда, пока вы не решите его верно. Ошибки на
    поле дня появятся после его закрытия.
train-mistake-yours = Здесь вы ошиблись в одной из своих игр.
train-mistake-returns = Она вернётся { $moment }.
train-mistake-retired = Больше она не вернётся.
train-mistake-watch = Посмотреть игру

## Rush

train-rush-length = Три минуты
train-rush-how =
    Решите как можно больше задач. Они становятся труднее, а три ошибки завершают штурм.
train-rush-start = Начать
train-rush-again = Ещё раз
train-rush-strikes = Ошибок: { $count } из 3
train-rush-score = Счёт
train-rush-best = Ваш рекорд
train-rush-was-right = Верно.
train-rush-was-wrong = Прошлый ответ неверен. Почему — увидите в конце.
train-rush-time-up = Время вышло
train-rush-struck-out = Три ошибки
train-rush-record = Личный рекорд
train-rush-answers = Ваши ответы
train-rush-answer-right = Верно:
train-rush-answer-wrong = Неверно:
train-rush-back = К итогам

## Insights

train-studied = Изучено игр: { $count }.
train-still-to-study = Осталось: { $count }.
train-too-few-games = Этого мало, чтобы сказать, что вам тренировать.
train-add-replays = Загрузить повторы
train-no-games = Изучать пока нечего
train-no-games-how = Закончите несколько игр, и здесь будет назван приём за каждым вашим ходом.
train-techniques = Приёмы
train-column-technique = Приём
train-column-met = Было
train-column-missed = Мимо
train-column-time = Время
train-column-others = Другие
train-columns-help =
    Мимо: вы угадывали, хотя был этот шаг. Время — медиана паузы перед ходом. Для него нужно 10
    случаев, для тенденции — 20 игр.
train-too-few = Мало
train-trend-faster = Быстрее
train-trend-slower = Медленнее
train-trend-steady = Ровно
train-losses = Причины поражений
train-losses-none = Ни одна из этих игр не проиграна на мине.
train-cause-provable_mine = Открыта доказуемая мина
train-cause-wrong_flag = Аккорд при неверном флаге
train-cause-needless_guess = Лишнее угадывание
train-cause-forced_guess = Вынужденное угадывание
train-time-spent = Куда уходит время
train-activity-single_clues = Одиночные условия
train-activity-patterns = Паттерны и длинные шаги
train-activity-guesses = Угадывания
train-activity-other = Клики, которые ничего не дали
train-drill-rating = Рейтинг в задачах: { $rating }
train-rating-line = От { $first } до { $last }
train-rating-range = Ответов: { $count }. Минимум: { $low }. Максимум: { $high }.
train-more-drills = Ещё задачи
train-drills-right = Решено верно

## Analysis

train-position = Позиция
train-show = Показать
train-mode-odds = Шансы
train-mode-step = Простой шаг
train-mode-edit = Правка
train-brush = Нажатие ставит
train-brush-flag = Флаг
train-brush-hidden = Закрыта
train-mines = Мины
train-undo = Отменить
train-proofs = Безопасных: { $safe }. Доказуемых мин: { $mines }.
train-safest = В самой безопасной клетке мина с вероятностью { $percent } %.
train-odds-exact = Каждое число — точная вероятность мины в процентах.
train-odds-estimated = Каждое число — оценка вероятности мины в процентах.
train-odds-cell = Вероятность мины: { $percent } %
train-incomplete = Поиск достиг предела, так что доказуемых клеток может быть больше.
train-clash = Ни одна расстановка не подходит: подсвеченные условия несовместимы.
train-clash-total = Ни одна расстановка не подходит: при таком числе мин эти условия невыполнимы.
train-bad-link = В этой ссылке нет позиции. Возможно, она обрезана.
train-share = Поделиться позицией
train-link-copied = Ссылка скопирована.
train-setup-open = Новая
train-setup = Новая позиция
train-setup-rows = Строки
train-setup-cols = Столбцы
train-setup-paste = Вставьте позицию или оставьте пустым, чтобы нарисовать
train-setup-file = Или откройте файл .mine из JSMinesweeper
train-setup-totals = Суммы строк и столбцов для Tametsi
train-setup-row-totals = Строки, сверху вниз
train-setup-col-totals = Столбцы, слева направо
train-setup-bad-totals = Укажите суммы для всех строк и столбцов либо не указывайте вовсе.
train-setup-done = Расставить

## Desktop replays

train-files-choose = Выберите повторы или перетащите их сюда
train-files-kinds = AVF, RMV, MVF, EVF или RAWVF, сколько угодно
train-files-how =
    Каждый станет игрой вне зачёта, видимой только вам, с разбором и показателями. Она учитывается в
    разделах «Моя игра» и «Мои ошибки». Имена из файла не сохраняются.
train-files-reading = Читаем { $count } из { $total }. Не закрывайте страницу.
train-files-done = Прочитано: { $read }. Отклонено: { $refused }.
train-files-progress = Прочитано файлов
train-files-insights = К разделу «Моя игра»
train-file-known = Уже есть
train-file-too-large = Повтор может быть не больше 1 МБ.
train-file-unopened = Это не файл, который можно открыть.
