workshop-title = Мастерская
workshop-stage = Этап
workshop-stage-picture = Рисунок
workshop-stage-clues = Условия
workshop-undo = Отменить
workshop-redo = Вернуть
workshop-scene-sheet = Лист для рисования
workshop-scene-puzzle = Мины и условия

workshop-brush = Кисть
workshop-brush-red = Красный
workshop-brush-orange = Оранжевый
workshop-brush-yellow = Жёлтый
workshop-brush-green = Зелёный
workshop-brush-blue = Голубой
workshop-brush-indigo = Синий
workshop-brush-violet = Фиолетовый
workshop-brush-pink = Розовый
workshop-brush-grey = Серый
workshop-brush-plain = Без цвета
workshop-brush-eraser = Ластик

workshop-tool = Инструмент
workshop-tool-mine = Мина
workshop-tool-open = Открыть
workshop-tool-blank = Немая
workshop-tool-line = Линия
workshop-tool-locked = Замок
workshop-help-mine = Нажмите на клетку: мина появится или исчезнет.
workshop-help-open = Открытая клетка видна с самого начала.
workshop-help-blank = Немая клетка безопасна, но числа в ней нет.
workshop-help-line = Нажатие включает и выключает сумму линии.
workshop-help-locked = «Доделать» не трогает клетки в синей рамке.
workshop-direction = Направление
workshop-direction-row = Строки
workshop-direction-column = Столбцы
workshop-direction-falling = Вниз
workshop-direction-rising = Вверх
workshop-direction-own = Из файла

workshop-tiling = Сетка
workshop-sheet = Сетка и размер
workshop-size = Размер
workshop-size-small = Малый
workshop-size-medium = Средний
workshop-size-large = Большой
workshop-done = Готово

workshop-begin = Рисуйте, а мы сделаем головоломку.
workshop-we-place = Мины и условия расставим мы.
workshop-checking = Проверяем…
workshop-proved-easy = Доказано: лёгкая, без угадывания.
workshop-proved-medium = Доказано: средняя, без угадывания.
workshop-proved-hard = Доказано: трудная, без угадывания.
workshop-depth = Заторов: { $stalls }. Трудных: { $hard }. Мин: { $mines }.
workshop-needs-guess = Придётся угадывать.
workshop-nothing-left = Решать уже нечего.
workshop-keep-shut = Оставьте закрытой безопасную клетку.
workshop-could-not-tell = Решатель не успел разобраться.
workshop-shorten = Откройте клетку или добавьте сумму, чтобы сократить перебор.
workshop-unsaved = Последнее изменение не сохранено. { $cause }
workshop-copied = Черновик изменили в другом месте, поэтому ваши правки попадут в копию.

workshop-grade = Сложность
workshop-finish = Доделать
workshop-finishing = Доделываем
workshop-cancel = Остановить
workshop-placing = Расставляем мины и условия…
workshop-next-in-line = Ваш рисунок следующий…

workshop-proof = Решение
workshop-step = Шаг
workshop-step-of = Шаг { $step } из { $steps }
workshop-step-easy = Отмеченные клетки решает одно условие.
workshop-step-medium = Отмеченные клетки решают два условия вместе.
workshop-step-hard = Отмеченные клетки решают несколько условий вместе.
workshop-all-decided = Все клетки решены.
workshop-no-further = Дальше решатель не проходит.
workshop-previous-step = Предыдущий шаг
workshop-next-step = Следующий шаг
workshop-next-stall = Следующий затор
workshop-back = К правке

workshop-publish = Опубликовать
workshop-register = Создать аккаунт
workshop-design-title = Название
workshop-publish-help = Работа появится в галерее под вашим именем и больше не изменится.

workshop-new = Новая работа
workshop-open-file = Открыть файл .puz
workshop-saving = Черновик сохраняется сам. Его видите только вы, пока не опубликуете в <link>галерее</link>.
workshop-yours = Ваши работы
workshop-delete = Удалить черновик
workshop-delete-question = Удалить этот черновик?
workshop-delete-warning = Вернуть его будет нельзя.
workshop-no-draft = Здесь нет вашего черновика
workshop-private = Черновик видит только автор. Если он ваш, сначала войдите.

workshop-paint-more =
    { $count ->
        [one] Закрасьте ещё { $count } клетку.
        [few] Закрасьте ещё { $count } клетки.
       *[many] Закрасьте ещё { $count } клеток.
    }
workshop-undecided =
    { $count ->
        [one] Условия не решают { $count } обведённую клетку.
        [few] Условия не решают { $count } обведённые клетки.
       *[many] Условия не решают { $count } обведённых клеток.
    }
workshop-waiting =
    { $count ->
        [one] Перед вами { $count } рисунок…
        [few] Перед вами { $count } рисунка…
       *[many] Перед вами { $count } рисунков…
    }
