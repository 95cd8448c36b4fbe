account-title = Cuenta
account-mode = Entrar o registrarse
account-to-confirm = Entra para confirmar tu dirección de correo.
account-as-guest =
    Juegas como invitado. Tus partidas irán contigo, tanto si te registras como si entras.
account-why =
    Con una cuenta, tu nombre sale en las clasificaciones y tus partidas están en todos tus
    dispositivos. Para jugar no hace falta.
account-name = Nombre
account-name-help = Sale en las clasificaciones. Letras, cifras, puntos, guiones y guiones bajos.
account-password = Contraseña
account-new-password = Contraseña nueva
account-current-password = Contraseña actual
account-password-help = Al menos 8 caracteres, no solo cifras, y que no sea una contraseña común.
account-forgot = ¿Has olvidado la contraseña?
account-create = Crear cuenta
account-email-optional = Correo (opcional)
account-email-help = Solo sirve para restablecer la contraseña, una vez que lo confirmes.
account-read-first = Lee antes de registrarte:
account-is-bot = Esta cuenta es un bot
account-is-bot-help =
    Para un programa que juega. Los bots se clasifican aparte, y esto no se puede cambiar después.
account-guest-games = Tus partidas como invitado
account-guest-games-about =
    Solo este navegador tiene acceso a ellas. Si borras sus cookies antes de registrarte, las
    perderás para siempre.
account-arrived = Has entrado como { $name }.
account-lost-title =
    { $count ->
        [one] Una partida ya no puntúa
       *[other] Algunas partidas ya no puntúan
    }
account-lost-about =
    Has entrado, y tus partidas de invitado han venido contigo. Tu cuenta ya había intentado el
    mismo reto diario, y solo puntúa un intento. Ya no puntúan:
account-lost-win = Tu victoria en { $board }, { $day }
account-lost-try = Un intento en { $board }, { $day }
account-signed-in-as = Has entrado como <bdi>{ $name }</bdi>
account-bot = Bot
account-barred = Excluido de las clasificaciones
account-sign-out = Cerrar sesión
account-signed-out = Sesión cerrada.
account-unsent = No se ha enviado todo
account-sign-out-anyway = Salir igualmente
account-unsent-moves =
    Si sales ahora, pierdes { $count } { $count ->
        [one] jugada
       *[other] jugadas
    } que el servidor aún no ha recibido.
account-unsent-giving-up =
    El servidor aún no sabe que abandonaste una partida, que seguiría en juego.
account-unsent-stay = Si no cierras la sesión, este navegador seguirá intentándolo.
account-profile-about =
    <link>Tu perfil</link> muestra tus récords, puestos y partidas terminadas, y nunca tu correo.
account-private = Mantener mi perfil privado
account-private-help =
    Nadie podrá buscarlo ni empezar a seguirte. Tus victorias puntuables siguen en las
    clasificaciones.
account-now-private = Tu perfil ahora es privado.
account-now-public = Tu perfil ahora es público.
account-password-about =
    Al cambiarla se cierra tu sesión en los demás dispositivos y se revocan tus tokens.
account-change-password = Cambiar contraseña
account-password-changed = Tu contraseña se ha cambiado.
account-email = Correo
account-email-none =
    No has indicado ninguno, así que no podrás restablecer la contraseña si la olvidas.
account-email-in-use =
    Los enlaces para restablecer la contraseña van a { $email }. Guarda una dirección vacía para
    quitarla.
account-email-unmailed =
    { $email } no está confirmado, así que no sirve para restablecer la contraseña. Este sitio no
    envía correo: pide a quien lo administra que lo confirme.
account-email-unconfirmed =
    { $email } no está confirmado, así que no sirve para restablecer la contraseña. Sigue el enlace
    del correo, o guarda de nuevo la dirección para recibir otro.
account-email-save = Guardar correo
account-email-removed = Se ha quitado tu correo.
account-email-saved = Se ha guardado tu correo.
account-email-saved-unconfirmed = Se ha guardado tu correo; ahora hay que confirmarlo.
account-email-confirming = Confirmando tu dirección de correo…
account-email-confirmed = Tu dirección de correo está confirmada.
account-tokens = Tokens personales
account-tokens-about =
    Un token permite que un programa tuyo use <link>la API</link> en tu nombre. Si el programa elige
    las jugadas, necesita una cuenta de bot.
account-tokens-none = No tienes tokens.
account-token-name = Nombre del token
account-token-read-only = Solo lectura
account-token-read-only-help =
    Puede leer tus partidas y cifras, pero no tu correo, y no cambia nada.
account-token-make = Crear un token
account-token-new = Tu nuevo token
account-token-new-help = Cópialo ahora. No se volverá a mostrar.
account-token-copy = Copiar
account-token-copied = Token copiado.
account-token-select = Selecciona el token y cópialo.
account-token-made = creado el { $date }
account-revoke = Revocar
account-revoke-named = Revocar { $name }
account-revoke-ask = ¿Revocar este token?
account-revoke-warning = Todo lo que use <bdi>{ $name }</bdi> dejará de funcionar al instante.
account-revoked = Token revocado.
account-data = Tus datos
account-data-about = Tu cuenta, partidas y jugadas, en un archivo JSON.
account-download = Descargar mis datos
account-delete = Borrar mi cuenta
account-delete-ask = ¿Borrar mi cuenta?
account-delete-games = Borrar mis partidas
account-delete-games-ask = ¿Borrar mis partidas?
account-delete-warning =
    Se borran todas tus partidas, repeticiones, récords y puestos. No se puede deshacer.
account-delete-for-good = Borrar para siempre
account-deleted = Se ha borrado todo.
reset-title = Restablece tu contraseña
reset-no-mail = Este sitio no envía correo. Quien lo administra puede pasarte un enlace.
reset-email-help = La dirección que confirmaste para tu cuenta.
reset-send = Enviar un enlace
reset-ask = Pedir un enlace
reset-ask-again = Pedir otro enlace
reset-back = Volver al inicio de sesión
reset-mailed-title = Mira tu correo
reset-mailed = Si alguna cuenta ha confirmado la dirección { $email }, el enlace va de camino.
reset-unmailed-title = Pregunta a quien administra el sitio
reset-unmailed =
    No se ha enviado ningún correo. Si alguna cuenta ha confirmado la dirección { $email }, quien
    administra el sitio ya tiene su enlace.
reset-for = Para <bdi>{ $name }</bdi>.
reset-warning = Esto cierra todas tus sesiones y revoca tus tokens personales.
reset-set = Guardar la contraseña
reset-done = Tu contraseña se ha cambiado. Entra con ella.
reset-dead-title = Este enlace ya no funciona
reset-dead = Ya se ha usado, ha caducado o está cortado.
