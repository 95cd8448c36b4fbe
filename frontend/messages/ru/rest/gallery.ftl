gallery-title = Галерея
gallery-by = Работы игрока { $author }
gallery-invitation = Нарисуйте картинку, а мы сделаем из неё головоломку
gallery-invitation-note = Мы расставим мины и условия так, чтобы угадывать не пришлось.
gallery-open-workshop = Открыть мастерскую
gallery-draw = Нарисовать
gallery-search = Поиск по названиям и авторам
gallery-order = Порядок
gallery-order-new = Новые
gallery-order-liked = Лучшие
gallery-order-hard = Трудные
gallery-featured-shelf = Избранное
gallery-no-match = Таких работ нет
gallery-shelf = Работы
gallery-see-them = Смотреть в галерее
gallery-all = Все работы

gallery-untitled = Без названия
gallery-draft = Черновик
gallery-hidden = Скрыта модератором
gallery-hidden-note = Модераторы скрыли эту работу. Её видите только вы.
gallery-featured = В избранном
gallery-solved = Решена
gallery-grade = Сложность
gallery-cells = Клетки
gallery-stalls = Заторы
gallery-solves = Решили
gallery-likes = Лайки
gallery-missing = Этой работы нет в галерее

gallery-play = Играть
gallery-play-again = Ещё раз
gallery-like = Нравится
gallery-share = Поделиться работой
gallery-link-copied = Ссылка скопирована.
gallery-download = Скачать .puz
gallery-edit-copy = Править копию
gallery-delete = Удалить
gallery-delete-question = Удалить эту работу?
gallery-delete-warning = Она исчезнет из галереи вместе с лайками и решениями, и вернуть её будет нельзя.
gallery-report = Пожаловаться
gallery-report-title = Пожаловаться на работу
gallery-report-reason = Что с ней не так?
gallery-report-help = Это прочтут только модераторы.
gallery-reported = Спасибо. Модераторы посмотрят.

gallery-solve-count =
    { $count ->
        [one] { $count } решение
        [few] { $count } решения
       *[many] { $count } решений
    }
gallery-like-count =
    { $count ->
        [one] { $count } лайк
        [few] { $count } лайка
       *[many] { $count } лайков
    }
