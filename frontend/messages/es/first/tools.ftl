tools-new-game = Nueva
tools-restart = Reiniciar
tools-obvious = Lo obvio
tools-finish-obvious = Terminar lo obvio
tools-finish-obvious-help = Terminar lo obvio: da todos los pasos que solo necesitan una pista
tools-pause = Pausa
tools-undo = Deshacer
tools-fit = Ajustar
tools-zoom = Zoom
tools-more = Más
tools-flag-mode = Banderas
tools-pencil = Lápiz
tools-pencil-colour = Color del lápiz
tools-held-pencil = Lápiz { $colour }
tools-erase = Borrar
tools-done = Listo
tools-at-start = El tablero ya está en su inicio.
tools-no-cursor =
    Pulsa una flecha para ver el cursor, o haz en Ajustes que las teclas actúen en el puntero.
tools-hint-question = ¿Pedir ayuda?
tools-hint-action = Ver la ayuda
tools-hint-warning = Con una ayuda, la partida no puntúa. No se te volverá a preguntar.
tools-pause-question = ¿Pausar la partida?
tools-pause-action = Pausar la partida
tools-pause-warning = Con una pausa, la partida no puntúa. No se te volverá a preguntar.
tools-pause-daily-warning =
    Con una pausa, la partida no puntúa. La victoria sí cuenta para tu racha. No se te volverá a
    preguntar.
tools-restart-question = ¿Reiniciar este tablero?
tools-restart-action = Reiniciar el tablero
tools-restart-warning = Se abandonará este intento. Con uno nuevo aún puedes ganar la estrella.
tools-give-up-question = ¿Abandonar la partida?
tools-give-up-action = Abandonar
tools-give-up-unkept = Empezará una nueva.
tools-give-up-kept = Quedará en tu historial como abandonada, y empezará una nueva.
tools-controls = Controles
tools-how-to-play = Cómo se juega
tools-how-to-open = { $open ->
    [tap] Toca
    [hold] Mantén pulsada
    [switch] Desactiva Banderas y haz clic en
   *[click] Haz clic en
    } una casilla para abrirla. { $flag ->
    [tap] Tócala
    [hold] Mantenla pulsada
   *[right] Haz clic derecho
    } para ponerle bandera.
tools-how-to-mark-touch = Toca una casilla para ponerle bandera, y otra vez para la siguiente marca.
tools-how-to-mark-mouse =
    Haz clic en una casilla para ponerle bandera, y otra vez para la siguiente marca.
tools-to = Para
tools-mouse = Ratón
tools-touch = Táctil
tools-open = Abrir
tools-open-mouse = Clic
tools-open-touch = Toque
tools-flag = Bandera
tools-flag-mouse = Clic derecho
tools-flag-touch = Pulsación larga, o toque con Banderas activado
tools-chord = Acorde
tools-chord-mouse = Clic en un número; o ambos botones, o el central
tools-chord-touch = Toca un número
tools-finish = Terminar una línea o un color
tools-finish-mouse = Clic en su total
tools-finish-touch = Toca su total para verlo, y otra vez
tools-cancel = Cancelar
tools-cancel-mouse = Arrastra fuera
tools-cancel-touch = Desliza fuera
tools-zoom-mouse = Ctrl y la rueda
tools-zoom-touch = Pellizca
tools-space = Espacio
tools-key-move = Moverse
tools-key-open = Abrir o acorde
tools-key-totals = Ir a los totales de una casilla
tools-key-pencil = Siguiente color de lápiz
tools-key-hint = Ayuda, o su siguiente paso
tools-key-undo = Deshacer una marca
tools-key-zoom = Ampliar o ajustar
tools-key-controls = Ver los controles
