stats-time = Tiempo
stats-speed = 3BV/s
stats-efficiency = Eficiencia
stats-board = Tablero
stats-level = Nivel
stats-game = Partida
stats-games = Partidas
stats-result = Resultado
stats-rank = Puesto
stats-ranking = Clasificación
stats-player = Jugador
stats-guest = Invitado
stats-following = Siguiendo
stats-totals = Totales
stats-progress = Progreso
stats-daily-streak = Racha diaria
stats-longest-daily-streak = Mejor racha diaria
stats-watch = Ver la repetición
stats-play-board = Jugar este tablero
stats-out-of = { $count } de { $total }
stats-days =
    { $count } { $count ->
        [one] día
       *[other] días
    }
stats-won = Ganadas
