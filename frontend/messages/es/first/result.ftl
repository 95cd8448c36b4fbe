result-heading-won = Has ganado
result-heading-lost = Has pisado una mina
result-heading-abandoned = Partida abandonada
result-solved = Resuelto
result-solved-clean = Solución limpia
result-star = Estrella ganada
result-personal-best = Récord personal
result-best-rate = Mejor 3BV/s
result-practice-best = Récord de práctica
result-time = Tiempo
result-moves = Jugadas
result-time-since = Tiempo desde la derrota
result-moves-since = Jugadas desde entonces
result-efficiency = Eficiencia
result-stalls = Atascos
result-hard-stalls = { $stalls }, { $hard ->
    [one] { $hard } difícil
   *[other] { $hard } difíciles
    }
result-best-time = Mejor tiempo
result-device-best = Récord en este dispositivo
result-daily-rank = Puesto del reto
result-rank-today = Puesto de hoy
result-rank = { $rank } de { $count }
result-par = El par es de unos { $time }.
result-clean = Sin deslices, sin ayudas y sin adivinar.
result-no-star = Esta vez no hay estrella.
result-not-clean = No es una solución limpia.
result-slips = Has tenido { $count ->
    [one] { $count } desliz
   *[other] { $count } deslices
    }.
result-hinted = Has pedido ayuda.
result-guesses = Has adivinado en { $count ->
    [one] { $count } casilla enmarcada
   *[other] { $count } casillas enmarcadas
    }.
result-another-try = Otro intento no puntúa.
result-mines-withheld = Sus minas se verán cuando lo ganes o se cierre.
result-no-guess = En este tablero no hacía falta adivinar.
result-barred = Se te ha excluido de las clasificaciones, así que esta victoria no aparece.
result-register = Regístrate para aparecer
result-standing-missing = No se han cargado tu récord ni tu puesto.
result-load-standing = Cargarlos
result-next-board = Siguiente
result-all-boards = Todos los tableros
result-next-game = Otra
result-try-again = Reintentar
result-carry-on = Seguir
result-why-lost = ¿Qué falló?
result-replay = Repetición
result-details = Detalles
result-share = Compartir este tablero
result-board-copied = Enlace copiado. Un amigo puede jugar este tablero.
result-daily-copied = Enlace copiado. Un amigo puede jugar este reto diario.
result-play-ranked = Jugar puntuable
result-practice = La práctica no puntúa.
result-practice-helped = No hay récord tras una pausa o una derrota.
result-no-stock = No hay tableros de este tipo en el dispositivo
result-stocked =
    Se abastece mientras hay conexión, sobre todo de los tipos que juegas. Estos están listos:
result-restock = Volver a pedir al servidor
result-unranked-custom = Los tamaños a medida no puntúan.
result-unranked-own-layout = Tus propios tableros no puntúan.
result-unranked-shared = Los tableros compartidos no puntúan.
result-unranked-past-daily = Los retos diarios pasados no puntúan.
result-unranked-second-try = Solo puntúa el primer intento de un reto diario.
result-unranked-hint = Las partidas con ayuda no puntúan.
result-unranked-not-won = Solo puntúan las victorias.
result-unranked-after-close = No puntúa: el reto diario se cerró antes de esta victoria.
result-unranked-low-bbbv = No puntúa: el 3BV de este tablero no llega al mínimo del nivel.
result-unranked-held =
    Pendiente de revisión: es tan rápida que el equipo la verá antes de que puntúe.
result-unranked-rejected = No puntúa: el equipo rechazó esta victoria tras revisarla.
result-unranked-voided = No puntúa: el equipo anuló este resultado.
result-unranked-paused = Las partidas que se han pausado no puntúan.
result-unranked-carried-on = Las partidas continuadas tras perder no puntúan.
result-unranked-race = El tiempo de una carrera no entra en ninguna clasificación.
result-unranked-collection = Los tableros de la campaña y de las colecciones no puntúan.
result-unranked-clock-stepped = No puntúa: el reloj del servidor se atrasó durante esta partida.
result-unranked-imported = Las repeticiones de escritorio no puntúan.
result-unranked-design = Los diseños no puntúan.
result-to-design = Volver al diseño
result-to-workshop = Volver al taller
