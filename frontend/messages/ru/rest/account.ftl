account-title = Аккаунт
account-mode = Вход или регистрация
account-to-confirm = Войдите, чтобы подтвердить адрес почты.
account-as-guest = Вы играете как гость. Ваши игры сохранятся и при регистрации, и при входе.
account-why =
    С аккаунтом ваше имя попадёт в таблицы лидеров, а игры будут на всех устройствах. Играть можно и
    без него.
account-name = Имя
account-name-help = Видно в таблицах лидеров. Буквы, цифры, точки, дефисы и подчёркивания.
account-password = Пароль
account-new-password = Новый пароль
account-current-password = Текущий пароль
account-password-help = Не короче 8 символов, не только цифры и не из распространённых.
account-forgot = Забыли пароль?
account-create = Создать аккаунт
account-email-optional = Почта (необязательно)
account-email-help = Нужна только для сброса пароля, после подтверждения.
account-read-first = Прочитайте перед регистрацией:
account-is-bot = Это аккаунт бота
account-is-bot-help = Для играющей программы. У ботов отдельный зачёт, и изменить это потом нельзя.
account-guest-games = Ваши гостевые игры
account-guest-games-about =
    Они доступны только в этом браузере. Если очистить cookie до регистрации, они пропадут навсегда.
account-arrived = Вы вошли как { $name }.
account-lost-title =
    { $count ->
        [one] { $count } игра больше не идёт
        [few] { $count } игры больше не идут
       *[many] { $count } игр больше не идут
    } в зачёт
account-lost-about =
    Вы вошли, и гостевые игры перенесены. В аккаунте уже была попытка на том же поле дня, а в зачёт
    идёт только одна. Теперь вне зачёта:
account-lost-win = Ваша победа: { $board }, { $day }
account-lost-try = Попытка: { $board }, { $day }
account-signed-in-as = Вы вошли как <bdi>{ $name }</bdi>
account-bot = Бот
account-barred = Исключён из таблиц лидеров
account-sign-out = Выйти
account-signed-out = Вы вышли.
account-unsent = Отправлено не всё
account-sign-out-anyway = Всё равно выйти
account-unsent-moves =
    Сервер ещё не получил { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }: при выходе это будет потеряно.
account-unsent-giving-up = Сервер ещё не знает, что вы сдались, и игра останется незавершённой.
account-unsent-stay = Если не выходить, браузер продолжит попытки.
account-profile-about =
    В <link>вашем профиле</link> видны рекорды, места и завершённые игры, но не адрес почты.
account-private = Скрыть мой профиль
account-private-help =
    Никто не сможет найти его или подписаться на вас. Зачётные победы останутся в таблицах.
account-now-private = Ваш профиль скрыт.
account-now-public = Ваш профиль открыт.
account-password-about = Смена пароля завершит сеансы на других устройствах и отзовёт токены.
account-change-password = Сменить пароль
account-password-changed = Пароль изменён.
account-email = Почта
account-email-none = Адрес не указан, поэтому сбросить забытый пароль не получится.
account-email-in-use =
    Ссылки для сброса пароля приходят на { $email }. Чтобы удалить адрес, сохраните пустое поле.
account-email-unmailed =
    Адрес { $email } не подтверждён и не годится для сброса пароля. Этот сайт не отправляет писем:
    попросите администратора подтвердить адрес.
account-email-unconfirmed =
    Адрес { $email } не подтверждён и не годится для сброса пароля. Перейдите по ссылке из письма
    или сохраните адрес ещё раз, чтобы получить новую.
account-email-save = Сохранить адрес
account-email-removed = Адрес удалён.
account-email-saved = Адрес сохранён.
account-email-saved-unconfirmed = Адрес сохранён, теперь его нужно подтвердить.
account-email-confirming = Подтверждаем адрес почты…
account-email-confirmed = Адрес почты подтверждён.
account-tokens = Личные токены
account-tokens-about =
    Токен позволяет вашей программе работать с <link>API</link> от вашего имени. Программе, которая
    сама выбирает ходы, нужен аккаунт бота.
account-tokens-none = У вас нет токенов.
account-token-name = Название токена
account-token-read-only = Только чтение
account-token-read-only-help =
    Читает ваши игры и показатели, но не адрес почты, и ничего не меняет.
account-token-make = Создать токен
account-token-new = Ваш новый токен
account-token-new-help = Скопируйте его сейчас: больше он показан не будет.
account-token-copy = Копировать
account-token-copied = Токен скопирован.
account-token-select = Выделите токен и скопируйте его.
account-token-made = создан { $date }
account-revoke = Отозвать
account-revoke-named = Отозвать { $name }
account-revoke-ask = Отозвать этот токен?
account-revoke-warning = Всё, что использует <bdi>{ $name }</bdi>, сразу перестанет работать.
account-revoked = Токен отозван.
account-data = Ваши данные
account-data-about = Аккаунт, игры и ходы одним файлом JSON.
account-download = Скачать мои данные
account-delete = Удалить аккаунт
account-delete-ask = Удалить аккаунт?
account-delete-games = Удалить мои игры
account-delete-games-ask = Удалить мои игры?
account-delete-warning =
    Все ваши игры, повторы, рекорды и места будут удалены. Отменить это нельзя.
account-delete-for-good = Удалить навсегда
account-deleted = Всё удалено.
reset-title = Сброс пароля
reset-no-mail = Этот сайт не отправляет писем. Ссылку может передать администратор.
reset-email-help = Адрес, который вы подтвердили для аккаунта.
reset-send = Отправить ссылку
reset-ask = Запросить ссылку
reset-ask-again = Запросить новую ссылку
reset-back = Назад ко входу
reset-mailed-title = Проверьте почту
reset-mailed = Если адрес { $email } подтверждён в каком-либо аккаунте, ссылка уже отправлена.
reset-unmailed-title = Обратитесь к администратору
reset-unmailed =
    Письмо не отправлялось. Если адрес { $email } подтверждён в каком-либо аккаунте, ссылка теперь у
    администратора.
reset-for = Для <bdi>{ $name }</bdi>.
reset-warning = Это завершит все сеансы и отзовёт личные токены.
reset-set = Задать пароль
reset-done = Пароль изменён. Войдите с ним.
reset-dead-title = Эта ссылка больше не работает
reset-dead = Она использована, устарела или обрезана.
