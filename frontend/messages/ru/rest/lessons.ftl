lessons-chapters = Главы
lessons-next-chapter = Далее: { $title }
lessons-play = Играть: { $variant }
lessons-levels = Уровни
lessons-size = Размер
lessons-mines = Мины
lessons-density = Плотность
lessons-least-3bv = 3BV от
lessons-list = Уроки
lessons-progress = От простого к сложному. Решено { $solved } из { $count }.
lessons-is-solved = , решено
lessons-none = Такого урока нет
lessons-choose = Выберите урок из списка выше.
lessons-next = Следующий урок
lessons-drill = Задачи на этот приём
lessons-drills = Перейти к задачам
lessons-exercise = Упражнение: { $title }
lessons-find-safe =
    Найдите { $safe } { $safe ->
        [one] безопасную клетку
        [few] безопасные клетки
       *[many] безопасных клеток
    }
lessons-find-mines =
    Найдите { $mines } { $mines ->
        [one] мину
        [few] мины
       *[many] мин
    }
lessons-find-both =
    Найдите { $safe } { $safe ->
        [one] безопасную клетку
        [few] безопасные клетки
       *[many] безопасных клеток
    } и { $mines } { $mines ->
        [one] мину
        [few] мины
       *[many] мин
    }
lessons-solved = Решено
lessons-mines-left = Осталось мин: { $count }
lessons-claim = Клик или касание ставит
lessons-claim-safe = Безопасно
lessons-claim-mines = Мина
lessons-only-proved = Отмечайте только то, что можете доказать.
lessons-right-click = Правый клик или F всегда ставят флаг.
lessons-guess = Эту клетку пока ничто не доказывает: это было бы угадывание.
lessons-not-safe = Нет, она не безопасна.
lessons-not-a-mine = Нет, это не мина.
lessons-followed = Учтены
lessons-broken = Нарушены
lessons-look = Куда смотреть?
lessons-answer = Показать ответ
lessons-restart = Начать заново
