race-title = Carrera
race-about =
    Compites con un rival en el mismo tablero nuevo, y gana quien lo resuelve primero. Las carreras
    entre cuentas puntúan.
race-choose = Elige un tablero
race-variant = Variante
race-level = Nivel
race-grade = Dificultad
race-now = Competir ya
race-friends = Con amigos
race-friends-about = Hasta ocho compiten en ese tipo de tablero, con un enlace que tú envías.
race-make = Crear una carrera
race-back = Volver a tu carrera

race-failed = No se ha podido cargar esa carrera
race-find-another = Buscar otra carrera
race-rated = Puntúa
race-unrated = No puntúa
race-reconnecting = Sin conexión. Reconectando…
race-you = Tú
race-place = { $place }.º

race-waiting = Esperando a un rival
race-waiting-about = Si no llega nadie, compites con la liebre: un programa que juega a tu ritmo.
race-not-in = No estás en esta carrera
race-link = Enlace de la carrera
race-link-send = Enviar enlace
race-link-copied = Enlace copiado.
race-players = Jugadores
race-seats = { $count } de { $most }
race-host = Anfitrión
race-away = Ausente
race-advice-join = Únete para jugar. No necesitas cuenta.
race-advice-invite = Envía el enlace. Podrás empezar cuando alguien se una.
race-advice-start = Empieza cuando estén todos.
race-advice-wait = { $name } da la salida.
race-full = Esta carrera está completa. Quédate a verla o crea otra.
race-join = Unirse
race-start = Dar la salida
race-add-pacer = Añadir la liebre
race-remove-pacer = Quitar la liebre
race-leave = Salir
race-starts-in = Empieza en
race-leaving-loses = Salir ahora de esta carrera es una derrota.

race-progress = Progreso
race-is-rated = Esta carrera puntúa
race-is-unrated = Esta carrera no puntúa
race-ends-in = La carrera acaba en { $time }.
race-hit-mine = Pisó una mina
race-timed-out = Sin tiempo
race-unfinished = No terminó
race-give-up = Rendirse
race-give-up-title = ¿Rendirte en esta carrera?
race-give-up-quick = Cuenta como derrota.
race-give-up-friends = Tu puesto dependerá de cuánto hayas avanzado.
race-cleared = Has resuelto el tablero
race-result-follows = El resultado llegará cuando terminen todos.
race-your-time = Tiempo
race-your-place = Puesto

race-others-racing = Los demás siguen compitiendo
race-started = Ya ha empezado
race-replays-follow = Al final habrá repeticiones y revancha.
race-standings = Puestos
race-won = Has ganado la carrera
race-tied = Compartes el primer puesto
race-came = Tu puesto: { $place }
race-replay = Repetición
race-replay-of = Repetición de { $name }
race-par = El par de este tablero es de unos { $time }.
race-outage =
    El servidor se cayó durante esta carrera, así que nadie pierde por abandono ni cambia ninguna
    puntuación.
race-finish-game = Terminar tu partida
race-same-rival = Cada carrera contra el mismo rival en un mes cuenta menos.
race-accounts-only = Solo puntúan las carreras entre dos cuentas.
race-rematch = Revancha
race-rematch-join = Aceptar la revancha
race-rematch-late = Tu rival ya está en otra carrera.
race-new-rival = Otro rival
race-another-kind = Otro tipo de tablero

race-replays = Repeticiones lado a lado
race-board-of = Tablero de { $name }
race-play = Reproducir
race-pause = Pausar
race-moment = Momento de la carrera
race-decided = Decidida a los { $time }.
race-you-mine = Has pisado una mina.
race-you-stop = Te has detenido.
race-you-lead = Te has puesto en cabeza hasta el final.
race-they-mine = { $name } ha pisado una mina.
race-they-stop = { $name } se ha detenido.
race-they-lead = { $name } se ha puesto en cabeza hasta el final.

race-ghost-unranked = Una carrera contra una repetición no puntúa.
race-ghost-cleared = Has resuelto el tablero que { $name } no resolvió.
race-ghost-ahead = { $time } por delante de { $name }. No puntúa.
race-ghost-behind = { $time } por detrás de { $name }. No puntúa.
race-ghost-faster = La repetición fue más rápida
race-ghost-again = Competir otra vez
race-ghost-replay = Su repetición
race-ghost-half = Esa partida empezó a medias, así que no se puede competir con ella
race-ghost-boardless = Esa partida terminó antes de tener tablero

race-ratings = Puntuaciones de carreras
race-ratings-all = Lista completa
race-ratings-none = Nadie ha jugado aún una carrera que puntúe.
race-ratings-provisional =
    Una puntuación lleva ? y no tiene puesto hasta enfrentarse a cinco rivales.
race-humans = Personas
race-bots = Bots
race-rank = Puesto
race-player = Jugador
race-rating = Puntuación
race-rating-provisional = Puntuación provisional
race-races = Carreras
race-rated-races = Carreras puntuadas
race-history-chart = La puntuación pasó de { $first } a { $last }.
race-history = Últimas carreras
race-history-rival = Rival
race-history-result = Resultado
race-history-change = Cambio
race-history-date = Fecha
race-history-won = Victoria
race-history-drew = Empate
race-history-lost = Derrota
