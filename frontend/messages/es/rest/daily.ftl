daily-title = Reto diario
daily-subtitle = { $date }. Los mismos tableros para todos, y solo puntúa tu primer intento.
daily-subtitle-past =
    { $date }. Una partida que empieces ahora no puntúa. <link>Tableros de hoy</link>
daily-none = No hay tableros para ese día
daily-today = Tableros de hoy
daily-next = A continuación
daily-waiting = Te espera
daily-next-about = { $size }. { $summary }
daily-play-now = Jugar ahora
daily-resume-now = Seguir ahora
daily-yesterday = Pendiente de ayer
daily-yesterday-streak =
    Si ganas antes de las { $hour }, hora local, aún cuenta para la racha de ayer.
daily-yesterday-ranking =
    Si ganas antes de las { $hour }, hora local, aún cuenta para la clasificación y la racha de
    ayer.
daily-finish = Terminarlo
daily-your-day = Tu día
daily-streak = Racha
daily-new-in = Nuevos en
daily-change = Los tableros cambian a las { $hour }, hora local.
daily-streak-keep = Gana cualquiera para mantener tu racha.
daily-streak-start = Gana cualquiera para empezar una racha.
daily-streak-keep-today = Gana cualquier tablero de hoy para mantener tu racha.
daily-streak-start-today = Gana cualquier tablero de hoy para empezar una racha.
daily-streak-these = Gana cualquiera de estos antes de las { $hour } para mantener tu racha.
daily-streak-missed =
    Ayer no ganaste. Solo una victoria en <link>los tableros de ayer</link> antes de las { $hour }
    salva tu racha.
daily-streak-longest =
    Tu mejor racha es de { $count } { $count ->
        [one] día
       *[other] días
    }.
daily-share = Compartir mis resultados
daily-share-title = Reto diario de { $site }, { $date }
daily-in-a-row =
    { $count } { $count ->
        [one] día seguido
       *[other] días seguidos
    }
daily-register = <link>Regístrate</link> para salir en las clasificaciones.
daily-size =
    { $rows } × { $cols } · { $count } { $count ->
        [one] mina
       *[other] minas
    }
daily-cells = De { $least } a { $most } casillas
daily-par = par: unos { $time }
daily-playing-unranked = En juego · no puntúa
daily-retries = Los reintentos no puntúan
daily-held = pendiente de revisión
daily-unranked = no puntúa
daily-unranked-tries = no puntúa, { $count } intentos
daily-rank = puesto { $rank } de { $total }
daily-would-rank = serías { $rank } de { $total }
daily-outcome-won = ganado
daily-outcome-lost = sin ganar
daily-ranking =
    Clasificación: { $count } { $count ->
        [one] jugador
       *[other] jugadores
    }
daily-ranking-of =
    Clasificación de { $board }: { $count } { $count ->
        [one] jugador
       *[other] jugadores
    }
daily-resume = Seguir
daily-retry = Repetir
daily-watch = Ver
daily-action = { $action }: { $board }
daily-retry-ask = ¿Volver a intentar { $board }?
daily-retry-about =
    Solo puntúa el primer intento de un reto diario. Una victoria cuenta igualmente para tu racha y
    abre las repeticiones.
daily-play-unranked = Jugar sin puntuar
daily-archive = Archivo
daily-archive-about =
    Los tableros pasados se pueden jugar, sin puntuar. Un punto marca los días con victoria.
daily-day-won =
    { $day }: { $count } { $count ->
        [one] tablero ganado
       *[other] tableros ganados
    }
