error-unreachable = Сервер недоступен. Проверьте подключение.
error-not-signed-in = Вы больше не в аккаунте.
error-signed-out = Сеанс завершён. Войдите снова или продолжите как гость.
error-refused = Сервер не смог принять этот запрос.
error-bad-link = По этому адресу ничего нет. Возможно, ссылка обрезана или устарела.
error-bad-size = Поля такого размера с таким числом мин не бывает.
error-no-cookie = Страница потеряла cookie. Проверьте, что cookie разрешены, и повторите.
error-illegal-move = Правила не допускают такой ход.
error-pool-empty = Таких полей пока нет. Новые уже готовятся.
error-moved-on = Игра продолжилась в другой вкладке или на другом устройстве.
error-unknown = Что-то пошло не так. Попробуйте обновить страницу.
error-server = На сервере что-то пошло не так.
error-too-large = Этот файл слишком велик для поля.
error-too-much = Слишком много запросов. Повторите через { $wait }.
error-busy = Сервер занят. Повторите через { $wait }.
error-wait-moment = пару секунд
error-wait-seconds =
    { $count } { $count ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }
error-wait-minutes =
    { $count } { $count ->
        [one] минуту
        [few] минуты
       *[many] минут
    }
