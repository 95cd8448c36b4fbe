### Model-translated. en/coach.ftl says what the arguments are.
### A name is declined by $case: gen, dat, acc, or none for the nominative. "its" is the name's
### possessive pronoun, and "at" is a place as it follows the word «клетка».

sentence-gap = {" "}

## Names

place = { $case ->
    [at] в строке { $row }, столбце { $col }
   *[other] строка { $row }, столбец { $col }
}
lettered-place = { $letter }
placed = { $case ->
    [its] { $name }
   *[other] { $name } ({ $places })
}
places = { $earlier }; { $later }
list-middle = { $earlier }, { $later }
list-end = { $earlier } и { $later }
list-of-lists = { $earlier }, а также на { $later }
numbers = { $case ->
    [its] её
   *[other] { $count ->
        [1] { ru-number }
       *[other] { ru-spelled } { ru-numbers }
    }
}
first-twin = перв{ ru-adjective } { ru-number }
second-twin = { $case ->
    [its] её
   *[other] втор{ ru-adjective } { ru-number }
}
lit-numbers = { $count ->
    [1] подсвеченн{ ru-adjective } { ru-number }
   *[other] { ru-lit-numbers }
}
numbers-near = { $count ->
    [1] { ru-number } { CASE($place, "at") }
   *[other] { ru-lit-numbers } около клетки { CASE($place, "at") }
}
line-number = { $at }
rows = { $case ->
    [its] её
   *[other] { $count ->
        [1] { $case ->
            [gen] строки
            [dat] строке
           *[other] строка
        }
       *[other] { $case ->
            [gen] строк
            [dat] строкам
           *[other] строки
        }
    } { $numbers }
}
columns = { $case ->
    [its] его
   *[other] { $count ->
        [1] { $case ->
            [gen] столбца
            [dat] столбцу
           *[other] столбец
        }
       *[other] { $case ->
            [gen] столбцов
            [dat] столбцам
           *[other] столбцы
        }
    } { $numbers }
}
total-for = { $count ->
    [1] сумм{ ru-hard }
   *[other] { $case ->
        [gen] сумм
        [dat] суммам
       *[other] суммы
    }
} { CASE($lines, "gen") }
lit-lines = { $case ->
    [its] её
   *[other] { $count ->
        [1] подсвеченн{ ru-adjective } { ru-line }
        [few] { ru-spelled } подсвеченные линии
       *[other] { ru-spelled } подсвеченных линий
    }
}
lettered-line = { $case ->
    [its] её
   *[other] { ru-line } { $letter }
}
colour = { $case ->
    [its] её
   *[other] { $dark ->
        [yes] тёмно-
       *[no] {""}
    }{ $name ->
        [red] красн{ ru-adjective }
        [orange] оранжев{ ru-adjective }
        [yellow] жёлт{ ru-adjective }
        [green] зелён{ ru-adjective }
        [blue] голуб{ ru-adjective }
        [indigo] син{ ru-soft-adjective }
        [violet] фиолетов{ ru-adjective }
        [pink] розов{ ru-adjective }
        [grey] сер{ ru-adjective }
        [uncoloured] бесцветн{ ru-adjective }
       *[other] «{ $name }»
    } групп{ ru-hard }
}
counter = { $case ->
    [its] его
    [gen] счётчика мин
    [dat] счётчику мин
   *[other] счётчик мин
}
lit-clues = подсвеченных условий
chance = { $percent }{"\u00A0"}%
chance-tiny = меньше 0,1{"\u00A0"}%
chance-huge = больше 99,9{"\u00A0"}%

## Where to look

look-at = Посмотрите на { CASE($sights, "acc") }.
look-at-marks = Проверьте свои { $mark ->
    [safe] метки безопасных клеток.
   *[flag] флаги.
}
look-start-cell = Найдите отмеченную стартовую клетку.
look-start-anywhere = Пока ничего не открыто, так что начните с любой клетки.
look-no-step = Здесь ничего нельзя доказать.
look-no-step-found = Поиск достиг предела, не найдя шага.
look-guess = Здесь ничего нельзя доказать, так что придётся угадывать.
look-guess-rough = Поиск достиг предела, не найдя шага, хотя он, возможно, есть.

## Hints that rest on no clue

start-cell = Стартовая клетка всегда безопасна и открывает область, с которой можно начать.
start-anywhere = Первая открытая клетка всегда безопасна. Ближе к середине открывается больше всего.
no-step = Здесь нет ни одной доказуемой клетки, так что придётся угадывать.
no-step-found = Поиск достиг предела: следующий шаг слишком длинный для подсказки.
guess = Доказуемо безопасных клеток нет.
guess-odds = Если перебрать все способы расставить { $left ->
    [1] последнюю мину
    [one] оставшуюся { $left } мину
    [few] оставшиеся { $left } мины
   *[other] оставшиеся { $left } мин
}, безопаснее всего { ru-cell }: вероятность мины в ней — { $chance }.
guess-rough = Позиция слишком запутанная для точного подсчёта.
guess-rough-odds = Неплохой выбор — { ru-cell }: по грубой оценке, вероятность мины в ней — { $chance }.
guess-flagged = Ваш флаг на ней ничем не доказан.

## The player's marks

mark-wrong = { $mark ->
    [safe] Ваша метка «безопасно»
   *[flag] Ваш флаг
} на клетке { CASE($place, "at") } стоит неверно{ ru-later }.
marks-wrong = { $more ->
    [yes] Ещё { $count }
   *[no] { $count }
} из ваших { $mark ->
    [safe] меток «безопасно»
   *[flag] флагов
} { $count ->
    [one] стоит
   *[other] стоят
} неверно{ ru-later }.
marks-unproved = Метки, которые ещё не доказаны, здесь не учитываются.

## One clue

clue-full = { ru-a-needs }, а { $number ->
    [yes] рядом с ней
   *[no] там
} { $known ->
    [0] всего
   *[other] { $mines ->
        [one] осталась всего
       *[other] осталось всего
    }
} { ru-hidden-mine-cells }, значит, { ru-each-a-mine }.
clue-empty = { $number ->
    [yes] Вокруг
   *[no] Среди клеток
} { CASE($a, "gen") } мин нет, значит, { $safe ->
    [1] { CASE($a, "its") } { ru-hidden }ая клетка безопасна.
    [one] { CASE($a, "its") } { $safe } { ru-hidden }ая клетка безопасна.
    [few] { CASE($a, "its") } { $safe } { ru-hidden }ые клетки безопасны.
   *[other] { CASE($a, "its") } { $safe } { ru-hidden }ых клеток безопасны.
}
clue-satisfied = { $number ->
    [yes] Вокруг
   *[no] Среди клеток
} { CASE($a, "gen") } уже есть { $known ->
    [one] { $known } известная мина
    [few] { $known } известные мины
   *[other] { $known } известных мин
}, а больше и не нужно, значит, { CASE($a, "its") } { ru-hidden-safe }.
total-used-up = Все мины уже найдены, значит, { ru-hidden-safe }.
total-full = { ru-left } и всего { ru-hidden-mine-cells }, значит, { ru-each-a-mine }.

## Numbers in a row

run-read = Подсвеченные числа образуют { $pattern }.
run-reduced = Вычтите известные мины, и подсвеченные { $shown } превратятся в { $pattern }.
run-one_two_one =
    Каждая единица допускает лишь одну мину в клетках, общих с двойкой, значит, в двух крайних
    клетках двойки — мины.
run-one_two_two_one =
    У каждой двойки может быть лишь одна общая мина с соседней единицей, значит, в двух средних
    клетках — мины.
run-satisfied = Теперь всем { $count ->
    [3] трём
    [4] четырём
   *[other] { $count }
} числам хватает мин, значит, их { ru-rest-safe }.

## Two clues

pair-within = { ru-a-needs } в { $shared } { $shared ->
    [one] клетке, которую
   *[other] клетках, которые
} { $number ->
    [yes] считает
   *[no] охватывает
} и { $b }.
pair-same = { CASE($b, "dat") } тоже { ru-b-only }, значит, { CASE($b, "its") } { ru-rest-safe }.
pair-differs = { ru-a-needs }, а { CASE($b, "dat") } — { ru-b-count }.
pair-shares = В их общих клетках не больше { ru-b-mines-gen }, значит, у { CASE($a, "gen") } { $safe ->
    [0] { ru-rest-mines }.
   *[other] { ru-rest-mines }, а у { CASE($b, "gen") } { ru-rest-safe }.
}

## Two sides that each add up

first-side = Первая сторона — { $a }: { ru-adds-up }.
second-side = Вторая сторона — { $a }: { ru-adds-up }.
sides-within = Каждая клетка первой стороны входит и во вторую.
sides-same = Значит, им { $allowed ->
    [1] нужна одна и та же мина
    [one] нужна одна и та же { $allowed } мина
    [few] нужны одни и те же { $allowed } мины
   *[other] нужны одни и те же { $allowed } мин
}, и у второй стороны { ru-rest-safe }.
sides-share = В общих клетках не больше { $allowed } { $allowed ->
    [one] мины
   *[other] мин
}, поэтому ещё { $mines } { $mines ->
    [1] приходится на оставшуюся клетку
    [one] приходится на оставшуюся { $mines } клетку
    [few] приходятся на остальные { $mines } клетки
   *[other] приходятся на остальные { $mines } клеток
} первой стороны: { ru-each-a-mine }.
sides-share-exactly = Тогда в общих клетках ровно { $allowed } { $allowed ->
    [one] мина
    [few] мины
   *[other] мин
}, значит, у второй стороны { ru-rest-safe }.

## Two sides that count some cells twice

sums-count = Каждая мина добавляет стороне по 1 за каждое условие этой стороны, которое её считает.
sums-never-ahead =
    Нет клетки, у которой условий первой стороны больше, чем второй, поэтому ни одна не выведет
    первую сторону вперёд.
sums-equal = Суммы равны, значит, { ru-second-heavy-safe }.
sums-ahead = Первая сторона впереди на { $ahead }, и только у { $mines } { $mines ->
    [one] клетки
   *[other] клеток
} условий первой стороны больше, чем второй, значит, { ru-each-a-mine }.
sums-just-enough = Этого хватает ровно впритык, значит, { ru-second-heavy-safe }.

## Clues against the mine counter

total-all-needed = { ru-left }, и { CASE($a, "dat") } { $a_mines ->
    [1] нужна именно она
    [2] нужны обе
   *[other] нужны все { $a_mines }
}, значит, { ru-hidden-safe }.
total-partly-needed = { ru-left }, а { CASE($a, "dat") } { ru-a-need } только { $a_mines } из них.
total-leaves = Остаётся ещё { $mines }, значит, в { $mines ->
    [1] оставшейся { ru-hidden }ой клетке — мина.
    [one] оставшейся { $mines } { ru-hidden }ой клетке — мины.
   *[other] остальных { $mines } { ru-hidden }ых клетках — мины.
}
sharing = { ru-left }, а { CASE($a, "dat") } вместе { ru-a-need } { ru-a-count }.
sharing-short = { ru-left }, а { CASE($a, "dat") } вместе { ru-a-need } { ru-a-count }, значит, { $mines ->
    [1] какая-то мина должна быть общей
   *[other] какие-то мины должны быть общими
} для нескольких из них.
sharing-forced = Мин хватит, только если в их { $mines ->
    [1] общей клетке — мина.
    [one] { $mines } общей клетке — мины.
   *[other] { $mines } общих клетках — мины.
}
sharing-uses-all = На них всё равно уходят все мины, значит, { ru-safe-cells } вне этих условий { ru-are-safe }.
sharing-leaves = Не меньше { $spare } { $spare ->
    [one] мины
   *[other] мин
} остаётся на { $mines ->
    [1] клетку
    [one] { $mines } клетку
    [few] { $mines } клетки
   *[other] { $mines } клеток
} вне этих условий, значит, { ru-each-a-mine }.
sharing-rest = Тогда на эти условия { $a_mines ->
    [1] приходится последняя мина
    [2] приходятся обе оставшиеся мины
   *[other] приходятся все оставшиеся мины ({ $a_mines })
}: ни одну мину нельзя посчитать дважды, значит, { ru-shared-safe }.
sharing-covers-all =
    Они охватывают все { ru-hidden }ые клетки, и ни одну мину нельзя посчитать дважды, значит,
    { ru-shared-safe }.

## A step that no short trial explains

cases-left = { ru-left }.
cases-try = Переберите все способы расставить мины для { CASE($clues, "gen") }.
cases-agree = В каждом, который { $counted ->
    [yes] сходится со счётчиком мин
   *[no] подходит им всем
}, { $safe ->
    [0] { ru-same-mines }.
   *[other] { $mines ->
        [0] { ru-same-safe }.
       *[other] { ru-same-safe }, а { ru-same-mines }.
    }
}

## Trials

trial-suppose = Предположим, что { ru-state }.
trial-object = Предположим, что { $mine ->
    [yes] в этой клетке мина.
   *[no] эта клетка безопасна.
}
trial-fork = Дальше допустим, что { ru-state }.
trial-other-fork = Теперь допустим обратное: { ru-state }.
trial-forks-fail = Оба варианта ведут к противоречию.
trial-proves = Значит, { ru-state }{ $alike ->
    [0] .
   *[other] . То же верно ещё для { $alike ->
        [1] одной клетки, которую
        [one] { $alike } клетки, которую
       *[other] { $alike } клеток, которые
    } считают те же условия.
}

link-none-left = { ru-then } мин не остаётся, значит, все остальные клетки безопасны.
link-satisfied = { ru-then } { CASE($b, "dat") } хватает мин, значит, { CASE($b, "its") } { ru-rest-safe }.
link-left-full = { ru-then } { ru-left }, значит, { ru-rest-mines }.
link-left-over = { ru-then } { ru-left }, а { ru-b-needs-only }, значит, { ru-rest-mines }.
link-full = { ru-then } { ru-a-needs-all }, значит, в { ru-a-its } { $mines ->
    [1] последней клетке — мина.
    [one] последней { $mines } клетке — мины.
   *[other] последних { $mines } клетках — мины.
}
link-needs-all = { ru-then } { CASE($a, "dat") } { $left ->
    [1] нужна последняя мина
    [one] нужна последняя { $left } мина
    [few] нужны последние { $left } мины
   *[other] нужны последние { $left } мин
} на поле, значит, все остальные клетки безопасны.
link-within =
    { ru-then } { ru-a-needs-all } в клетках, где { ru-b-allows } не больше этого, значит, у
    { CASE($b, "gen") } { ru-rest-safe }.
link-shares =
    { ru-then } { ru-a-needs-all }, а в клетках, общих для { ru-a-them } и { CASE($b, "gen") }, может
    быть не больше { ru-b-mines-gen }, значит, у { CASE($a, "gen") } { ru-rest-mines }.
link-shared = После этого { CASE($b, "dat") } хватает мин, значит, { $b_clues ->
    [1] { CASE($b, "its") }
   *[other] их
} { ru-rest-safe }.

clash-board-over = { ru-but-then } на поле { ru-held }, а их всего { $shown }.
clash-number-over = { ru-but-then } вокруг { CASE($b, "gen") } { ru-held }, а это слишком много.
clash-group-over =
    { ru-but-then } среди клеток { CASE($b, "gen") } { ru-held }, а { CASE($b, "its") } сумма равна
    { $shown }.
clash-left-over = { ru-but-then } { ru-left }, при этом { ru-b-needs-only }, а { $mines ->
    [0] для других мин места нет.
   *[other] в других клетках поместится только { $mines }.
}
clash-left-no-room = { ru-but-then } { ru-left }, а { ru-room }.
clash-no-room = { ru-but-then } { ru-a-needs-all }, а { ru-room }.
clash-too-few-left = { ru-but-then } { ru-a-needs-all }, а на всём поле { ru-left }.
clash-within = { ru-but-then } { ru-a-needs-all } в клетках, где { ru-b-allows } { ru-b-count }.
clash-shares =
    { ru-but-then } { ru-a-needs-all }, а набрать можно только { $most }: в общих клетках
    { ru-b-allows } { ru-b-count }, а других клеток всего { $mines }.

## Reviews

review-empty = Игра закончилась до { $opens ->
    [yes] первого открытия клетки.
   *[no] первой метки.
}
review-all-proved = Все { ru-moves } были доказаны: ни одного угадывания.
review-some-proved = Доказано { $opens ->
    [yes] открытий
   *[no] меток
}: { $proved } из { $count }.
review-none-proved = { $count ->
    [1] { $opens ->
        [yes] Единственное открытие не было доказано.
       *[no] Единственная метка не была доказана.
    }
   *[other] { $opens ->
        [yes] Ни одно открытие не было доказано.
       *[no] Ни одна метка не была доказана.
    }
}
review-guesses = В игре было { $forced ->
    [0] { ru-needless }.
   *[other] { $needless ->
        [0] { ru-forced }.
       *[other] { ru-needless } и { ru-forced }.
    }
}
review-unknown = Поиск достиг предела и не успел оценить { $count } { $opens ->
    [yes] { $count ->
        [one] открытие.
        [few] открытия.
       *[other] открытий.
    }
   *[no] { $count ->
        [one] метку.
        [few] метки.
       *[other] меток.
    }
}
review-won-by-flags = Игра выиграна флагами, а они не оцениваются.

loss-wrong-flag = Аккорд положился на неверный флаг.
loss-mine = Можно было доказать, что в { ru-opened } клетке { CASE($place, "at") } — мина.
loss-deep-mine =
    Можно было доказать, что в { ru-opened } клетке { CASE($place, "at") } — мина, хотя и не за один
    шаг.
loss-unknown = Поиск достиг предела, и оценить выбор { ru-opened } клетки не удалось.
loss-unproved = Безопасность { ru-opened } клетки { CASE($place, "at") } ничем не была доказана.
loss-risked =
    Безопасность { ru-opened } клетки { CASE($place, "at") } ничем не была доказана: вероятность мины
    в ней была { $chance }.
loss-others-safe = { $count ->
    [one] { $count } другая клетка была доказуемо безопасна.
    [few] { $count } другие клетки были доказуемо безопасны.
   *[other] { $count } других клеток были доказуемо безопасны.
}
loss-forced = Доказуемо безопасных клеток не было, так что пришлось угадывать.
loss-best-odds = Наименьшая вероятность мины была { $chance }.
loss-bad-luck = Клетки с лучшими шансами не было: просто не повезло.

## Russian grammar that the messages above share

ru-adjective = { $case ->
    [gen] ой
    [dat] ой
    [acc] ую
   *[other] ая
}
ru-soft-adjective = { $case ->
    [gen] ей
    [dat] ей
    [acc] юю
   *[other] яя
}
ru-hard = { $case ->
    [gen] ы
    [dat] е
    [acc] у
   *[other] а
}
ru-ka = { $case ->
    [gen] ки
    [dat] ке
    [acc] ку
   *[other] ка
}
ru-kas = { $case ->
    [dat] кам
   *[other] ки
}
ru-line = { $case ->
    [gen] линии
    [dat] линии
    [acc] линию
   *[other] линия
}
ru-number = { $value ->
    [1] единиц{ ru-hard }
    [2] двой{ ru-ka }
    [3] трой{ ru-ka }
    [4] четвёр{ ru-ka }
    [5] пятёр{ ru-ka }
    [6] шестёр{ ru-ka }
    [7] семёр{ ru-ka }
    [8] восьмёр{ ru-ka }
    [0] цифр{ ru-hard } 0
   *[other] клет{ ru-ka } с числом { $value }
}
ru-numbers = { $case ->
    [gen] { ru-of-numbers }
    [dat] { ru-few-numbers }
   *[other] { $count ->
        [few] { ru-few-numbers }
       *[other] { ru-of-numbers }
    }
}
ru-few-numbers = { $value ->
    [1] { $case ->
        [dat] единицам
       *[other] единицы
    }
    [2] двой{ ru-kas }
    [3] трой{ ru-kas }
    [4] четвёр{ ru-kas }
    [5] пятёр{ ru-kas }
    [6] шестёр{ ru-kas }
    [7] семёр{ ru-kas }
    [8] восьмёр{ ru-kas }
   *[other] клет{ ru-kas } с числом { $value }
}
ru-of-numbers = { $value ->
    [1] единиц
    [2] двоек
    [3] троек
    [4] четвёрок
    [5] пятёрок
    [6] шестёрок
    [7] семёрок
    [8] восьмёрок
   *[other] клеток с числом { $value }
}
ru-spelled = { $case ->
    [gen] { $count ->
        [2] двух
        [3] трёх
        [4] четырёх
       *[other] { $count }
    }
    [dat] { $count ->
        [2] двум
        [3] трём
        [4] четырём
       *[other] { $count }
    }
   *[other] { $count ->
        [2] две
        [3] три
        [4] четыре
       *[other] { $count }
    }
}
ru-lit-numbers = { $count } { $count ->
    [one] подсвеченное число
    [few] подсвеченных числа
   *[other] подсвеченных чисел
}
ru-cell = клетка { CASE($place, "at") }
ru-later = { $later ->
    [yes] , как покажут следующие шаги
   *[no] {""}
}
ru-hidden = { $opens ->
    [yes] закрыт
   *[no] неотмеченн
}
ru-moves = { $opens ->
    [yes] открытия
   *[no] метки
}
ru-left = { $left ->
    [one] осталась { $left } мина
    [few] осталось { $left } мины
   *[other] осталось { $left } мин
}
ru-hidden-mine-cells = { $mines } { $mines ->
    [one] { ru-hidden }ая клетка
    [few] { ru-hidden }ые клетки
   *[other] { ru-hidden }ых клеток
}
ru-safe-cells = { $safe ->
    [1] клетка
    [one] { $safe } клетка
    [few] { $safe } клетки
   *[other] { $safe } клеток
}
ru-are-safe = { $safe ->
    [one] безопасна
   *[other] безопасны
}
ru-rest-safe = { $safe ->
    [one] оставшаяся
   *[other] остальные
} { ru-safe-cells } { ru-are-safe }
ru-hidden-safe = { $safe ->
    [1] оставшаяся { ru-hidden }ая клетка
    [one] оставшаяся { $safe } { ru-hidden }ая клетка
    [few] остальные { $safe } { ru-hidden }ые клетки
   *[other] остальные { $safe } { ru-hidden }ых клеток
} { ru-are-safe }
ru-shared-safe = их { $safe ->
    [1] общая клетка
    [one] { $safe } общая клетка
    [few] { $safe } общие клетки
   *[other] { $safe } общих клеток
} { ru-are-safe }
ru-second-heavy-safe = { ru-safe-cells }, где условий второй стороны больше, чем первой, { ru-are-safe }
ru-rest-mines = в { $mines ->
    [1] оставшейся клетке — мина
    [one] оставшейся { $mines } клетке — мины
   *[other] остальных { $mines } клетках — мины
}
ru-same-safe = { $safe ->
    [one] одна и та же
   *[other] одни и те же
} { ru-safe-cells } { ru-are-safe }
ru-same-mines = в { $mines ->
    [1] одной и той же клетке — мина
    [one] одной и той же { $mines } клетке — мины
   *[other] одних и тех же { $mines } клетках — мины
}
ru-each-a-mine = { $mines ->
    [1] в этой клетке мина
    [2] в обеих клетках мины
   *[other] во всех этих клетках мины
}
ru-room = { $mines ->
    [0] свободных клеток не осталось
    [one] свободна только { $mines } клетка
    [few] свободны только { $mines } клетки
   *[other] свободно только { $mines } клеток
}
ru-a-need = { $a_mines ->
    [one] нужна
    [few] нужны
   *[other] нужно
}
ru-a-count = { $a_more ->
    [yes] ещё { $a_mines }
   *[no] { $a_mines }
}
ru-a-mines = { ru-a-count } { $a_mines ->
    [one] мина
    [few] мины
   *[other] мин
}
ru-a-needs = { CASE($a, "dat") } { ru-a-need } { ru-a-mines }
ru-a-needs-all = { $a_clues ->
    [1] { ru-a-needs }
   *[other] { CASE($a, "dat") } вместе { ru-a-need } { ru-a-mines }
}
ru-a-its = { $a_clues ->
    [1] { CASE($a, "its") }
   *[other] их
}
ru-a-them = н{ ru-a-its }
ru-adds-up = { $a_clues ->
    [1] { ru-a-need } { ru-a-mines }
   *[other] { $a_more ->
        [yes] нужно ещё
       *[no] нужно
    } { $terms } = { $a_mines } { $a_mines ->
        [one] мина
        [few] мины
       *[other] мин
    }
}
ru-b-count = { $b_more ->
    [yes] ещё только { $b_mines }
   *[no] только { $b_mines }
}
ru-b-only = { $b_mines ->
    [one] нужна { ru-b-count } мина
    [few] нужны { ru-b-count } мины
   *[other] нужно { ru-b-count } мин
}
ru-b-mines-gen = { $b_mines } { $b_mines ->
    [one] мины
   *[other] мин
}
ru-b-needs-only = { CASE($b, "dat") } { $b_clues ->
    [1] { ru-b-only }
   *[other] вместе { ru-b-only }
}
ru-b-allows = { $b } { $b_clues ->
    [1] допускает
   *[other] допускают
}
ru-state = { $mine ->
    [yes] в клетке { CASE($place, "at") } — мина
   *[no] { ru-cell } безопасна
}
ru-then = { $first ->
    [yes] Тогда
   *[no] Теперь
}
ru-but-then = { $first ->
    [yes] Тогда
   *[no] Но тогда
}
ru-held = { $held ->
    [one] оказалась бы { $held } мина
    [few] оказалось бы { $held } мины
   *[other] оказалось бы { $held } мин
}
ru-opened = { $chord ->
    [yes] открытой аккордом
   *[no] открытой вами
}
ru-needless = { $needless } { $needless ->
    [one] лишнее угадывание
    [few] лишних угадывания
   *[other] лишних угадываний
}
ru-forced = { $forced } { $forced ->
    [one] вынужденное угадывание
    [few] вынужденных угадывания
   *[other] вынужденных угадываний
}
