play-play = Jugar
play-choose = Elige un tablero
play-variant = Variante
play-level = Nivel
play-grade = Dificultad
play-daily = Reto diario
play-practice = Práctica
play-unranked = No puntúa
play-mines-left = Minas restantes:
play-messages = Mensajes
play-custom = Tablero a medida
play-size = Elige un tamaño
play-rows = Filas
play-columns = Columnas
play-mines = Minas
play-range = De { $min } a { $max }
play-out-of-range = Usa de { $min } a { $max }
play-daily-for = El reto diario del { $day }.
play-practice-note = La práctica se juega en este dispositivo y no puntúa.
play-author = De <bdi>{ $author }</bdi>
play-start-cross = Empieza en la cruz verde.
play-hint = Ayuda
play-hint-answer = Respuesta
play-hint-next = Siguiente
play-hint-close = Cerrar la ayuda
play-hints-offline = Las ayudas necesitan conexión.
play-hints-return = Las ayudas vuelven cuando se cierre este reto diario ({ $hour }).
play-step-title = { $title }.
play-step-count = { $step } de { $count }
play-step-previous = Paso anterior
play-step-next = Paso siguiente
play-learn = Aprender esto
play-slip = Un desliz.
play-slip-step = El paso que tocaba:
play-slip-mine = Esa casilla es una mina. Las demás siguen ocultas.
play-show-mines = Ver las minas
play-wrong-mark = Hay una marca errónea: no se pueden cumplir todas las pistas.
play-nothing-obvious = Ninguna pista decide aquí una casilla por sí sola.
play-tutor-start = Empieza en la cruz verde. Es segura.
play-tutor-full = { $clue ->
    [number] Este { $mines } toca
    [row] Esta fila tiene
   *[column] Esta columna tiene
    } { $mines ->
    [one] { $mines } mina, y solo { $mines } casilla sin abrir
   *[other] { $mines } minas, y solo { $mines } casillas sin abrir
    }.
play-tutor-met = { $clue ->
    [number] Este { $mines } toca
    [row] Esta fila tiene
   *[column] Esta columna tiene
    } { $mines ->
    [one] { $mines } mina
   *[other] { $mines } minas
    }, ya con bandera.
play-tutor-empty = { $clue ->
    [number] Este 0 no toca
    [row] Esta fila no tiene
   *[column] Esta columna no tiene
    } minas.
play-tutor-flag = { $flag ->
    [tap] Toca
    [hold] Mantén pulsada
   *[right] Haz clic derecho en
    } { $count ->
    [1] la casilla resaltada
   *[other] una casilla resaltada
    } para ponerle bandera.
play-tutor-open = { $open ->
    [tap] Toca
    [hold] Mantén pulsada
    [switch] Desactiva Banderas y haz clic en
   *[click] Haz clic en
    } { $count ->
    [1] la casilla resaltada
   *[other] una casilla resaltada
    }: es segura.
play-tutor-totals = Junto a cada línea: sus minas en gris, y en verde cuántas faltan por marcar.
play-tutor-done = Entendido
play-tutor-skip = Saltar
play-start = Empezar
play-start-note = El reloj arranca cuando aparecen las pistas.
play-resume = Reanudar
play-paused = La partida está en pausa y su reloj se ha detenido.
play-anyway = Jugar de todos modos
play-needs-guess = Es probable que aquí haya que adivinar: el solucionador no pudo demostrarlo.
play-offline = Practicar sin conexión
play-searching = Buscando un tablero exigente: { $waited } s por ahora.
play-queued-next = Tu tablero es el siguiente. Llevas { $waited } s esperando.
play-queued = Hay { $ahead ->
    [one] { $ahead } tablero
   *[other] { $ahead } tableros
    } antes del tuyo. Llevas { $waited } s esperando.
play-last-took = El anterior tardó { $took } s.
play-proving = Comprobando un tablero nuevo…
play-throttled = El servidor pide una breve pausa…
play-reconnecting = Reconectando…
play-reconnecting-kept = Reconectando… Tus jugadas se guardan.
play-reconnecting-given-up = Reconectando… Se abandonará la partida.
play-open-daily = Ese tablero es un reto diario que sigue abierto
play-open-daily-note =
    Hasta que se cierre, se juega como reto diario. Tu primer intento puede puntuar.
play-the-daily = Jugar el reto de { $board }
play-guest-lost = Esta partida no puede seguir
play-guest-lost-note = Era de un invitado, y este navegador ya no tiene su cookie.
play-start-new = Empezar una partida nueva
play-signed-out = Se ha cerrado tu sesión
play-kept = La partida se conserva.
play-kept-running = La partida se conserva, y su reloj sigue corriendo.
play-sign-in = Entra para seguir
play-as-guest = Jugar como invitado
play-stopped = La partida se ha detenido
play-not-started = No se ha podido empezar la partida
play-go-on = Seguir jugando
play-another = Jugar otro tablero
play-tiling = Teselado
play-any-tiling = Cualquiera
play-tiling-squares = Cuadrados
play-tiling-squares4 = Cuadrados, solo lados
play-tiling-hexagons = Hexágonos
play-tiling-triangles = Triángulos
play-tiling-octagons = Octógonos
play-untitled = Sin título
play-gallery = Galería
play-workshop = Taller
play-with-mines = Jugar con { $mines ->
    [one] { $mines } mina
   *[other] { $mines } minas
    }
