profile-as-others = Cómo lo ven los demás
profile-followed = Jugadores que sigues
profile-register =
    Solo este navegador tiene acceso a estas partidas. <link>Regístrate</link> para conservarlas y
    salir en las clasificaciones.
profile-nothing = Aún no hay partidas terminadas
profile-nothing-about = Tus récords, rachas y progreso se reúnen aquí desde tu primera partida.
profile-wins = Victorias
profile-win-rate = % de victorias
profile-bests = Récords personales
profile-bests-about = Solo cuentan las victorias puntuables. Cada una abre su repetición.
profile-measure = Medida
profile-win-streak = Racha
profile-longest = Mejor racha
profile-no-chart-custom = Los tableros a medida varían demasiado para una gráfica.
profile-no-chart = La gráfica aparece tras dos victorias puntuables.
profile-chart =
    { $measure } en { $count } { $count ->
        [one] victoria puntuable
       *[other] victorias puntuables
    }: de { $first } a { $last }, con un récord de { $best }.
profile-chart-win = Victoria del { $date }: <b>{ $value }</b>
profile-chart-mean = Media de { $count } victorias hasta el { $date }: <b>{ $value }</b>
profile-chart-best = Récord hasta entonces: <b>{ $value }</b>
profile-history = Historial
profile-variant = Variante
profile-all = Todo
profile-ranked = Puntuable
profile-unranked = No puntúa
profile-held = Pendiente de revisión
profile-no-match = Ninguna partida coincide
profile-clear = Quitar los filtros
