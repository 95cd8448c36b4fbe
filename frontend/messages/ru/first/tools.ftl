tools-new-game = Заново
tools-restart = Сначала
tools-obvious = Простое
tools-finish-obvious = Доделать простое
tools-finish-obvious-help = Доделать простое: сделать все шаги, которым хватает одного условия
tools-pause = Пауза
tools-undo = Отменить
tools-fit = Вписать
tools-zoom = Зум
tools-more = Ещё
tools-flag-mode = Флаги
tools-pencil = Цвет
tools-pencil-colour = Цвет карандаша
tools-held-pencil = { $colour } карандаш
tools-erase = Стереть
tools-done = Готово
tools-at-start = Поле и так в начальном положении.
tools-no-cursor =
    Нажмите стрелку, чтобы появился курсор, или включите в настройках действие клавиш под
    указателем.
tools-hint-question = Взять подсказку?
tools-hint-action = Показать подсказку
tools-hint-warning = С подсказкой игра не пойдёт в зачёт. Больше этот вопрос не появится.
tools-pause-question = Поставить на паузу?
tools-pause-action = Поставить на паузу
tools-pause-warning = После паузы игра не пойдёт в зачёт. Больше этот вопрос не появится.
tools-pause-daily-warning =
    После паузы игра не пойдёт в зачёт, но победа продлит вашу серию. Больше этот вопрос не
    появится.
tools-restart-question = Начать поле сначала?
tools-restart-action = Начать сначала
tools-restart-warning = Эта попытка будет брошена. В новой ещё можно получить звезду.
tools-give-up-question = Сдаться?
tools-give-up-action = Сдаться
tools-give-up-unkept = Начнётся новая игра.
tools-give-up-kept = Игра останется в истории как брошенная, и начнётся новая.
tools-controls = Управление
tools-how-to-play = Как играть
tools-how-to-open = { $open ->
    [tap] Нажмите на клетку
    [hold] Удерживайте клетку
    [switch] Выключите «Флаги» и щёлкните клетку
   *[click] Щёлкните клетку
    }, чтобы открыть её. Флаг ставится { $flag ->
    [tap] нажатием
    [hold] удержанием
   *[right] правой кнопкой
    }.
tools-how-to-mark-touch = Нажмите на клетку, чтобы поставить флаг, и ещё раз — для следующей метки.
tools-how-to-mark-mouse = Щёлкните клетку, чтобы поставить флаг, и ещё раз — для следующей метки.
tools-to = Действие
tools-mouse = Мышь
tools-touch = Касание
tools-open = Открыть
tools-open-mouse = Щелчок
tools-open-touch = Нажатие
tools-flag = Флаг
tools-flag-mouse = Правая кнопка
tools-flag-touch = Удержание или нажатие в режиме «Флаги»
tools-chord = Аккорд
tools-chord-mouse = Щелчок по числу, обе кнопки или средняя
tools-chord-touch = Нажатие на число
tools-finish = Дооткрыть линию или цвет
tools-finish-mouse = Щелчок по сумме
tools-finish-touch = Нажать на сумму, чтобы увидеть, и ещё раз
tools-cancel = Отмена
tools-cancel-mouse = Увести мышь
tools-cancel-touch = Увести палец
tools-zoom-mouse = Ctrl и колесо
tools-zoom-touch = Щипок
tools-space = Пробел
tools-key-move = Перемещение
tools-key-open = Открыть или аккорд
tools-key-totals = К суммам клетки
tools-key-pencil = Следующий цвет карандаша
tools-key-hint = Подсказка или её следующий шаг
tools-key-undo = Отменить метку
tools-key-zoom = Масштаб или вписать
tools-key-controls = Список управления
