ranks-title = Clasificaciones
ranks-choose = Elige una clasificación
ranks-daily-board = Reto diario: { $board }
ranks-filters = Filtros
ranks-period = Periodo
ranks-period-all = Siempre
ranks-period-month = Un mes
ranks-period-week = Semana
ranks-period-day = Un día
ranks-grade = Dificultad
ranks-order = Orden
ranks-by-speed = Por 3BV/s
ranks-by-time = Por tiempo
ranks-players-humans = Humanos
ranks-players-bots = Bots
ranks-no-flags = Sin banderas (NF)
ranks-followed = Solo jugadores que sigo
ranks-nobody-followed = Aquí no figura nadie a quien sigas
ranks-find = Buscar jugadores
ranks-nobody-was = Aquí no se clasificó nadie
ranks-nobody-yet = Aún no hay nadie clasificado
ranks-first-place = El primer puesto será para la primera victoria.
ranks-write-a-bot = Escribe un bot
ranks-only = Solo se muestra a <bdi>{ $name }</bdi>.
ranks-only-unranked = Solo se muestra a <bdi>{ $name }</bdi>, que no figura aquí.
ranks-everyone = Ver a todos
ranks-you = Tú
ranks-won-at = Fecha
ranks-replay = Repetición
ranks-nobody-listed = Aún no figura nadie.
ranks-total =
    { $count } { $count ->
        [one] jugador,
       *[other] jugadores, cada uno
    } con su mejor victoria.
ranks-replays = Cada fila abre su repetición.
ranks-replays-later =
    Cada fila abrirá su repetición cuando ganes este reto, o cuando se cierre: { $date }, { $hour }.
ranks-barred = Estás excluido de las clasificaciones, así que solo tú ves tu fila.
ranks-register = Solo tú ves tu fila: <link>regístrate</link> para ocupar tu puesto.
