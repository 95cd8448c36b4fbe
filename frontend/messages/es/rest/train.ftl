## The Train door

train-drills = Ejercicios
train-drills-about = Una posición y una casilla que demostrar. Se ajustan a tu puntuación.
train-drills-start = Empezar
train-rating = Puntuación
train-rating-provisional = Puntuación provisional
train-ways = Formas de entrenar
train-rush = Sprint
train-rush-about = Todos los que puedas en tres minutos
train-rush-badge = Récord: { $best }
train-mistakes = Mis errores
train-mistakes-about = Donde fallaste en tus partidas
train-mistakes-badge = Por hacer: { $due }
train-insights = Mi juego
train-insights-about = Qué se te escapa y en qué se va el tiempo
train-lessons = Lecciones
train-lessons-about = Cada técnica, desde el principio
train-analysis = Análisis
train-analysis-about = Deducciones y probabilidades de cualquier posición
train-replays = Importar repeticiones
train-replays-about = Trae partidas de otros programas
train-one-technique = Practica una técnica
train-variant = Variante
train-variant-any = Todas
train-all-techniques = Todas las técnicas
train-next = Lo próximo que entrenar
train-next-start = Entrenarlo
train-why-missed = Es el paso que más veces dejas pasar para adivinar.
train-why-slower_than_others = Aquí es donde más lejos estás de otros jugadores.
train-why-most_time = De los patrones de tus partidas, este es el que más tiempo te lleva.
train-studying = Estudiando tus partidas…
train-drill-mistakes = Practica tus errores

## Drills

train-drill = Ejercicio
train-drill-finding = Buscando un ejercicio…
train-drill-task = Demuestra una casilla
train-drill-mines-left = Minas: { $count }
train-drill-how = Elige Segura o Mina y pulsa la casilla. Acertar por suerte cuenta como fallo.
train-drill-right-click = El clic derecho siempre dice Mina.
train-drill-totals = Qué significan los totales
train-drill-claim = Al pulsar dices
train-drill-safe = Segura
train-drill-mine = Mina
train-drill-give-up = Rendirse
train-drill-next = Siguiente
train-drill-shortcut = Atajo: N
train-drill-streak = { $count } seguidos
train-drill-left-over = Dejaste este ejercicio sin responder, así que va primero.
train-right = Correcto
train-wrong = Incorrecto
train-guessed = Eso era adivinar
train-the-answer = La respuesta
train-ask-why = ¿Por qué?
train-show-step = Ver el paso
train-step-previous = Paso anterior
train-step-next = Paso siguiente
train-out-of = { $count } de { $total }
train-side-followed = Seguidas
train-side-broken = Incumplidas
train-is-safe = Se puede demostrar que esa casilla es segura.
train-is-mine = Se puede demostrar que esa casilla es una mina.
train-may-be-safe =
    Nada demuestra esa casilla. Las minas que ves cumplen todas las pistas y la dejan libre.
train-may-be-mine =
    Nada demuestra esa casilla. Las minas que ves cumplen todas las pistas, y una está en ella.
train-proved = Las pistas resaltadas lo demuestran.
train-proved-later = Hace falta más de un paso. Las pistas resaltadas dan el primero.

## My mistakes

train-mistakes-none = No hay errores pendientes
train-mistakes-next = El siguiente vuelve el { $moment }.
train-mistakes-how =
    Cada derrota, y cada vez que adivinas sin necesidad, vuelve aquí hasta que la aciertes. Las de
    un reto diario llegan cuando se cierra.
train-mistake-yours = Aquí te equivocaste en una de tus partidas.
train-mistake-returns = Vuelve el { $moment }.
train-mistake-retired = Ya no volverá.
train-mistake-watch = Ver la partida

## Rush

train-rush-length = Tres minutos
train-rush-how =
    Resuelve todos los ejercicios que puedas. Cada vez son más difíciles, y con tres fallos se
    acaba.
train-rush-start = Empezar
train-rush-again = Otro sprint
train-rush-strikes = { $count } de 3 fallos
train-rush-score = Aciertos
train-rush-best = Tu récord
train-rush-was-right = Correcto.
train-rush-was-wrong = Has fallado el anterior. Al final podrás ver por qué.
train-rush-time-up = Se acabó el tiempo
train-rush-struck-out = Tres fallos
train-rush-record = Récord personal
train-rush-answers = Tus respuestas
train-rush-answer-right = Correcto:
train-rush-answer-wrong = Incorrecto:
train-rush-back = Al resultado

## Insights

train-studied = Partidas estudiadas: { $count }.
train-still-to-study = Faltan: { $count }.
train-too-few-games = Son pocas para decir qué deberías entrenar.
train-add-replays = Importar repeticiones
train-no-games = Aún no hay partidas que estudiar
train-no-games-how = Termina unas cuantas y esta página nombrará la técnica de cada jugada tuya.
train-techniques = Técnicas
train-column-technique = Técnica
train-column-met = Veces
train-column-missed = Fallos
train-column-time = Tiempo
train-column-others = Otros
train-columns-help =
    Fallos: adivinaste teniendo este paso a mano. El tiempo es la mediana de la espera antes de la
    jugada. Necesita 10 muestras, y la tendencia, 20 partidas.
train-too-few = Pocas
train-trend-faster = Más rápido
train-trend-slower = Más lento
train-trend-steady = Estable
train-losses = Por qué pierdes
train-losses-none = Ninguna de estas partidas se perdió por una mina.
train-cause-provable_mine = Abrir una mina demostrable
train-cause-wrong_flag = Un acorde con una bandera errónea
train-cause-needless_guess = Adivinar sin necesidad
train-cause-forced_guess = Adivinar a la fuerza
train-time-spent = En qué se va el tiempo
train-activity-single_clues = Pistas sueltas
train-activity-patterns = Patrones y pasos más largos
train-activity-guesses = Adivinar
train-activity-other = Clics que no demostraban nada
train-drill-rating = Puntuación en ejercicios: { $rating }
train-rating-line = De { $first } a { $last }
train-rating-range = Respuestas: { $count }. Mínima: { $low }. Máxima: { $high }.
train-more-drills = Más ejercicios
train-drills-right = Ejercicios acertados

## Analysis

train-position = Posición
train-show = Mostrar
train-mode-odds = Riesgo
train-mode-step = Paso más fácil
train-mode-edit = Editar
train-brush = Al pulsar pones
train-brush-flag = Bandera
train-brush-hidden = Oculta
train-mines = Minas
train-undo = Deshacer
train-proofs = Seguras: { $safe }. Minas demostrables: { $mines }.
train-safest = La casilla menos arriesgada tiene un { $percent } % de ser mina.
train-odds-exact = Cada cifra es la probabilidad exacta de mina, en porcentaje.
train-odds-estimated = Cada cifra es una estimación de la probabilidad de mina, en porcentaje.
train-odds-cell = { $percent } % de probabilidad de mina
train-incomplete = La búsqueda llegó a su límite, así que quizá se pueda demostrar más.
train-clash = Ninguna distribución encaja: las pistas resaltadas no pueden cumplirse a la vez.
train-clash-total =
    Ninguna distribución encaja: estas pistas no pueden cumplirse con ese número de minas.
train-bad-link = Ese enlace no contiene una posición. Puede que esté cortado.
train-share = Compartir esta posición
train-link-copied = Enlace copiado.
train-setup-open = Nueva o pegar
train-setup = Nueva posición
train-setup-rows = Filas
train-setup-cols = Columnas
train-setup-paste = Pega una posición, o déjalo vacío para dibujarla
train-setup-file = O abre un archivo .mine de JSMinesweeper
train-setup-totals = Totales de filas y columnas, para Tametsi
train-setup-row-totals = Filas, desde arriba
train-setup-col-totals = Columnas, desde la izquierda
train-setup-bad-totals = Da un total para cada fila y columna, o para ninguna.
train-setup-done = Preparar

## Desktop replays

train-files-choose = Elige repeticiones o suéltalas aquí
train-files-kinds = AVF, RMV, MVF, EVF o RAWVF, tantas como quieras
train-files-how =
    Cada una se convierte en una partida no puntuable que solo ves tú, con su análisis y sus
    medidas. Cuenta para «Mi juego» y «Mis errores». No se guarda ningún nombre del archivo.
train-files-reading = Leyendo { $count } de { $total }. Deja esta página abierta.
train-files-done = Leídas: { $read }. Rechazadas: { $refused }.
train-files-progress = Archivos leídos
train-files-insights = Ver cómo juegas
train-file-known = Ya estaba
train-file-too-large = Una repetición puede ocupar 1 MB como máximo.
train-file-unopened = Esto no es un archivo que se pueda abrir.
