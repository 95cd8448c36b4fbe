learn-basics-title = Cómo se juega
learn-basics-1-lead =
    Algunas casillas del tablero esconden minas. Abre todas las demás y ganas; abre una mina y
    pierdes. Los números te dicen cuál es cuál.
learn-basics-2-h2 = Lee los números
learn-basics-3-p =
    Una casilla abierta muestra cuántas minas hay en las ocho que la rodean, diagonales incluidas.
    Si no hay ninguna, queda en blanco y abre sus vecinas por ti, lo que puede despejar una zona
    amplia de golpe. Esa zona se llama apertura.
learn-basics-4-label = Un número que demuestra una mina
learn-basics-5-caption = El 1 resaltado solo toca una casilla oculta, así que esa es su mina.
learn-basics-6-h2 = Marca lo que hayas demostrado
learn-basics-7-p =
    Una bandera es tu nota de que una casilla tiene una mina, y evita que la abras sin querer. El
    contador muestra las minas del tablero menos las banderas que has puesto. Nada te dice si una
    bandera es correcta.
learn-basics-8-label = Un número que demuestra una casilla segura
learn-basics-9-caption =
    La bandera le da al 1 resaltado su única mina, así que su otra vecina oculta es segura.
learn-basics-10-h2 = Ahorra clics con acordes
learn-basics-11-p =
    Cuando un número tiene alrededor justo esa cantidad de banderas, haz clic o toca el número para
    abrir a la vez el resto de sus vecinas. Eso es un acorde. Se fía de tus banderas, así que una
    equivocada te hace perder.
learn-basics-12-h2 = Si te atascas
learn-basics-13-p =
    Salvo en Clásico, siempre hay una casilla demostrable. Pulsa Ayuda una vez para ver dónde mirar,
    y otra para ver la respuesta; la partida deja entonces de puntuar. Las <link>técnicas</link>
    enseñan cada tipo de paso en un tablero pequeño.
learn-basics-14-p =
    Mientras se ve una ayuda, las filas y columnas están numeradas. Cuando compara dos lados, el
    primero lleva anillos continuos y el segundo, discontinuos.

learn-variants-title = Variantes
learn-variants-1-lead =
    Surefoot tiene cinco juegos. En cuatro de ellos, cada tablero viene con la demostración de que
    basta la lógica para terminarlo.
learn-variants-2-h2 = Tametsi
learn-variants-3-p =
    Buscaminas con un tipo más de pista: cada fila y columna muestra cuántas minas tiene. La cifra
    gris es el total de la línea y nunca cambia. La verde es ese total menos tus banderas en la
    línea, sean correctas o no.
learn-variants-4-label = Totales de línea en Tametsi
learn-variants-5-caption =
    La fila 4 tiene un total de 0, así que toda ella es segura. La fila 2 tiene una mina y una
    bandera, así que su cifra verde también ha bajado a 0.
learn-variants-6-p =
    Empieza en la cruz verde de arriba a la izquierda. Ganas al abrir todas las casillas seguras o
    al marcar exactamente las minas: con una bandera de más no se gana. Un segundo clic derecho
    convierte la bandera en un interrogante, que no cuenta para nada.
learn-variants-7-h2 = Sin adivinar
learn-variants-8-p =
    El juego de siempre, con los números y el contador de minas como únicas pistas, en un tablero
    que nunca te deja en manos de la suerte. Empieza en la cruz verde, esté donde esté, y abre todas
    las casillas seguras.
learn-variants-9-h2 = Clásico
learn-variants-10-p =
    Empieza donde quieras. Las minas se colocan al azar tras tu primer clic, fuera de esa casilla y
    de sus vecinas. Nadie ha comprobado el resto, así que quizá tengas que adivinar. Clásico también
    tiene tamaños a medida y admite tus propios archivos de tablero.
learn-variants-11-h2 = Tessera
learn-variants-12-p =
    El juego de pensar: tableros pequeños de hexágonos, triángulos, cuadrados u octógonos, con
    totales para algunas líneas y para los colores. Tiene <link>su propio capítulo</link>.
learn-variants-13-h2 = Tentaizu
learn-variants-14-p =
    Un puzle de 7 × 7 casillas y diez minas, con todas las pistas a la vista desde el principio. No
    se abre nada y no puedes perder: ganas cuando tus banderas son exactamente las minas, y solo
    encaja una distribución. Las marcas de casilla segura son opcionales y te ayudan a llevar la
    cuenta.
learn-variants-15-label = Pistas en Tentaizu
learn-variants-16-caption =
    Un pequeño ejemplo. Una pista nunca es una mina, y un 0 es el mejor sitio para empezar: todas
    las casillas que lo rodean son seguras.

learn-tessera-title = Tessera
learn-tessera-1-lead =
    Tableros pequeños, con forma, en los que a menudo hay que combinar pistas. La
    <link>campaña</link> presenta estas ideas una a una.
learn-tessera-2-h2 = Casillas de cualquier forma
learn-tessera-3-p =
    Un número sigue contando las minas de sus vecinas, pero el teselado decide cuáles son. Un
    hexágono tiene seis; un triángulo, las doce que lo tocan; un octógono, ocho, y el cuadradito de
    al lado, cuatro. Los cuadrados tienen ocho o, en algunos tableros, solo las cuatro que comparten
    un lado. Señala o toca un número para ver las casillas que cuenta.
learn-tessera-4-h2 = Líneas y colores
learn-tessera-5-p =
    Algunas líneas, en cualquier dirección, muestran cuántas minas tienen, y cada color también.
    Como en Tametsi, la cifra gris es el total y la verde, lo que dejan tus banderas. Cuando las
    banderas igualen un total, haz clic en él para abrir el resto; como un acorde, se fía de tus
    banderas.
learn-tessera-6-label = Una línea dentro de un color
learn-tessera-7-caption =
    La línea tiene dos minas, y todas sus casillas son azules. El azul también tiene solo dos, así
    que las otras tres casillas azules son seguras.
learn-tessera-8-h2 = Casillas mudas
learn-tessera-9-p =
    Una casilla muda es una casilla segura que no muestra número al abrirla ni abre nada más. No es
    un cero: bien puede haber minas a su lado. Hasta que se abre, es igual que cualquier otra.
learn-tessera-10-label = Una casilla muda junto a una mina
learn-tessera-11-caption =
    La casilla enmarcada es muda. Toca las dos banderas y no te dice nada de ellas.
learn-tessera-12-h2 = Empezar y ganar
learn-tessera-13-p =
    No hay casilla de salida. Puede haber casillas ya abiertas, y el reloj arranca cuando aparece el
    tablero. Ganas al abrir todas las casillas seguras o al marcar exactamente las minas, y las
    victorias se clasifican por tiempo.
learn-tessera-14-h2 = Cómo razonar
learn-tessera-15-li =
    Busca un número o una línea que quede dentro de un solo color, y <link>resta</link>.
learn-tessera-16-li =
    Usa los lápices de colores para marcar casillas que sabes que comparten una mina.
learn-tessera-17-li =
    Estos tableros no tienen filas por las que guiarse, así que una ayuda resalta sus pistas y pone
    una letra a las casillas o líneas que necesita nombrar.

learn-controls-title = Controles
learn-controls-1-lead = Puedes jugar una partida entera con el ratón, con el dedo o con el teclado.
learn-controls-2-h2 = Ratón
learn-controls-3-p =
    La casilla se abre al soltar, así que puedes cambiar de idea: sal de ella antes y no pasa nada.
    La bandera se pone en cuanto pulsas el botón derecho. Para marcar y hacer un acorde en un solo
    gesto, mantén ese botón, pasa al número y haz clic con el izquierdo. Ctrl con un clic equivale a
    un clic derecho.
learn-controls-4-h2 = Pantalla táctil
learn-controls-5-p =
    Al mantener pulsado se llena un anillo alrededor del dedo, y la bandera se pone cuando se
    cierra. Si sueltas justo antes no pasa nada, para no abrir una casilla que querías marcar. El
    modo Banderas intercambia los dos gestos: un toque marca y una pulsación larga abre. Desplazar y
    pellizcar nunca hacen una jugada. El botón lateral de un lápiz pone banderas.
learn-controls-6-h2 = Teclado
learn-controls-7-p =
    Una flecha hace aparecer el cursor, que se detiene en los bordes. <kbd>Inicio</kbd>,
    <kbd>Fin</kbd>, <kbd>Re Pág</kbd> y <kbd>Av Pág</kbd> lo llevan directo a uno de ellos. Un
    lector de pantalla dice la fila, la columna y el estado de cada casilla, y cómo la ha resaltado
    una ayuda.
learn-controls-8-h2 = En Tametsi y Tessera
learn-controls-9-p =
    Cuando una línea o un color tenga todas sus banderas, haz clic en su total para abrir el resto;
    <kbd>T</kbd> lleva allí el teclado. Lápiz, o <kbd>C</kbd>, te da cuatro colores para tomar
    notas. Mientras tengas uno, un clic colorea la casilla y no abre nada.
learn-controls-10-h2 = En Tentaizu
learn-controls-11-p =
    No hay nada que abrir, así que un clic o un toque pasa la casilla de bandera a marca de segura y
    a vacía. Una pulsación larga pone directamente la marca de segura. Deshacer retira las marcas.
learn-controls-12-h2 = Ajustes
learn-controls-13-p =
    Puedes cambiar cuánto dura una pulsación larga, activar o desactivar los interrogantes, atenuar
    los números y líneas resueltos, señalar las cuentas que se han vuelto imposibles y resaltar la
    fila y la columna del puntero. También puedes hacer que las teclas actúen en el puntero, y
    elegir un aspecto clásico y sonidos suaves. Nada de esto impide que la partida puntúe.

learn-levels-title = Niveles y dificultad
learn-levels-1-lead =
    El nivel decide el tamaño del tablero. La dificultad decide cuánto hay que pensar.
learn-levels-2-h2 = Niveles
learn-levels-3-p =
    Una victoria solo puntúa si el tablero alcanza el <link>3BV</link> mínimo del nivel, lo que
    descarta los golpes de suerte en Clásico. Tentaizu tiene un solo tamaño, y los niveles de
    Tessera van de 30 a 220 casillas. Un tablero Clásico a medida tiene de 4 a 100 casillas de lado
    y nunca puntúa.
learn-levels-4-h2 = Dificultad
learn-levels-5-p =
    Una pista es un número, el total de una línea o de un color, o el contador de minas. La
    dificultad de un tablero es el paso más difícil al que obliga a quien siempre da el más
    sencillo.
learn-levels-6-dt = Fácil
learn-levels-7-dd =
    Basta una pista cada vez: un número lleno o completo, una línea llena o vacía.
learn-levels-8-dt = Medio
learn-levels-9-dd =
    Al menos una vez hay que comparar dos pistas, como en 1-1, 1-2 o un número frente a una línea.
learn-levels-10-dt = Difícil
learn-levels-11-dd = Al menos una vez hay que combinar de tres a ocho pistas, restando o contando.
learn-levels-12-dt = Diabólico
learn-levels-13-dd =
    Un tablero difícil que no te deja parar de pensar: al menos 10 atascos, 4 de ellos difíciles, en
    Intermedio, y 20 y 6 en Experto. Existe en Tametsi y en Sin adivinar.
learn-levels-14-p =
    Si no eliges otra cosa, los tableros de Principiante son fáciles y los demás, medios, igual que
    los retos diarios. Tessera es medio o difícil en todos los niveles, y su reto diario es difícil.
    Cada dificultad tiene sus clasificaciones. Los tableros de Clásico no tienen dificultad.
learn-levels-15-h2 = Atascos
learn-levels-16-p =
    Un atasco es un momento en que no queda ningún paso fácil. Se supera comparando dos pistas o, si
    es difícil, combinando tres o más. La dificultad dice cómo es el peor momento de un tablero; sus
    atascos, que salen en el resultado, dicen cuántas veces te hace parar a pensar.

learn-techniques-title = Técnicas

learn-strategy-title = Estrategia
learn-strategy-1-lead =
    Jugar bien es, sobre todo, saber dónde mirar. Prueba los pasos sencillos en todas partes antes
    de intentar uno difícil.
learn-strategy-2-h2 = Primero, los totales
learn-strategy-3-p =
    En Tametsi, lee los totales antes de empezar, con el reloj aún a cero. Una línea sin minas se
    puede abrir de punta a punta y te da números por todo el tablero. Después, cada bandera rebaja
    una fila y una columna: mira ambas. Cuando los números no den más, busca un 0 verde, y luego una
    línea con tantas casillas ocultas como minas.
learn-strategy-4-h2 = Esquinas y bordes
learn-strategy-5-p =
    Cuantas menos vecinas ocultas tiene un número, más te dice. Empieza donde una casilla oculta
    sobresale en una apertura, y donde una pared de números llega al borde del tablero. Desde ahí,
    avanza por la pared.
learn-strategy-6-label = Una pared que llega al borde
learn-strategy-7-caption =
    El borde deja al primer 1 solo dos casillas. El segundo 1 toca ambas, así que le sirve la misma
    mina, y su tercera casilla es segura.
learn-strategy-8-h2 = Cuenta en el final
learn-strategy-9-p =
    Cuando quedan pocas casillas, el contador de minas es una pista más. Marca las minas que
    conoces, calcula cuántas más necesitan los números abiertos y compáralo con el contador. Si las
    agotan todas, las casillas que ningún número toca son seguras. Muchos finales que parecen un
    cara o cruz <link>se resuelven así</link>.
learn-strategy-10-h2 = Cuándo adivinar
learn-strategy-11-p =
    Solo en Clásico, y solo tras probar todas las paredes y el contador. Avanzar por otra parte
    suele llevarte al atasco desde el otro lado. La excepción es un par de casillas que nada podrá
    distinguir: adivínalo ya y no pierdas tiempo en un tablero condenado.
learn-strategy-12-h2 = Dónde adivinar
learn-strategy-13-li =
    Compara probabilidades. Junto a un 1 con tres casillas ocultas, el riesgo ronda uno de cada
    tres. Lejos de los números se acerca a la densidad del tablero, uno de cada cinco en Experto.
learn-strategy-14-li = A igual riesgo, elige la casilla cuyo número resolvería otras.
learn-strategy-15-li =
    Si no tienes nada, prueba una esquina. Solo tiene tres vecinas, así que es la casilla con más
    opciones de ser una apertura.
learn-strategy-16-h2 = Ganar velocidad
learn-strategy-17-p =
    Marca una mina solo cuando un acorde lo compense, y aprende los patrones hasta verlos sin
    contar. Tras una partida, la repetición muestra tus pausas más largas y la técnica que pedía
    cada una.

learn-mistakes-title = Errores comunes
learn-mistakes-1-lead =
    Casi todas las derrotas se deben a unas pocas causas. Tras perder, «¿Qué falló?»
    muestra la posición anterior y lo que se podía demostrar.
learn-mistakes-2-h2 = Marcar por corazonada
learn-mistakes-3-p =
    Un minuto después, una bandera adivinada es igual que una demostrada, y construyes sobre ella.
    Usa un interrogante para las dudas. Si una cuenta se pone roja, alguna bandera o marca cercana
    está mal.
learn-mistakes-4-h2 = Olvidar las minas que ya conoces
learn-mistakes-5-p =
    Los patrones tratan de las minas que aún le faltan a un número. Réstale sus banderas antes de
    buscar uno: un 3 con dos banderas actúa como un 1.
learn-mistakes-6-label = Un patrón oculto por banderas
learn-mistakes-7-caption =
    Los tres números del 2-3-2 resaltado tocan la bandera. Quita uno a cada uno y es un 1-2-1, con
    sus minas junto a los números de los extremos.
learn-mistakes-8-h2 = Usar un patrón donde no encaja
learn-mistakes-9-p =
    El 1-1 solo funciona si el primer número no tiene casillas ocultas propias, como en un borde. En
    mitad de una pared, dos 1 no demuestran nada por sí solos. Cuenta también las diagonales.
learn-mistakes-10-h2 = Fiarse de la cifra verde
learn-mistakes-11-p =
    En Tametsi cuenta tus banderas, no las minas que has encontrado. Una línea a 0 solo es segura si
    todas sus banderas son correctas.
learn-mistakes-12-h2 = Adivinar demasiado pronto
learn-mistakes-13-p =
    En Tametsi y en Sin adivinar, si parece que hay que adivinar es que el paso está en otro sitio:
    en otra pared, en el total de una línea o en el contador de minas.
learn-mistakes-14-h2 = Hacer acordes con prisa
learn-mistakes-15-p =
    Un acorde comprueba cuántas banderas tiene un número, no si están bien puestas. Si dudas de
    alguna, abre las casillas de una en una.

learn-practice-title = Pausas y práctica
learn-practice-1-lead =
    Una llamada, un desliz o un túnel no tienen por qué acabar con la partida. Ninguno de los
    remedios puntúa.
learn-practice-2-h2 = Pausa
learn-practice-3-p =
    Pausa, o <kbd>P</kbd>, detiene el reloj y oculta el tablero. La partida deja de puntuar, y se te
    avisa una vez. Un reto diario pausado sigue contando para tu racha. Una partida que ya no puntúa
    se pausa sola cuando sales de la página. Una carrera no se puede pausar.
learn-practice-4-h2 = Seguir jugando
learn-practice-5-p =
    Tras una derrota, puedes seguir en una partida nueva desde la posición anterior a la jugada
    fatal. La derrota queda en tu historial, y la nueva partida no puntúa. Un reto diario aún
    abierto no se puede seguir hasta que lo hayas ganado.
learn-practice-6-h2 = Si se va la señal
learn-practice-7-p =
    Sigue jugando. Tus jugadas se guardan, aunque cierres la página, y se envían cuando vuelve la
    conexión. Las casillas que unos pasos sencillos ya demuestran seguras se abren al instante; las
    demás esperan, igual que todas en Tessera. El reloj sigue corriendo.
learn-practice-8-h2 = Práctica
learn-practice-9-p =
    Tras una visita, el sitio se abre sin conexión. La <link>práctica</link> se juega solo en tu
    navegador, con tableros demostrados que va guardando mientras juegas en línea. Se ofrece siempre
    que no se puede empezar una partida. Sus récords se quedan en el dispositivo, y no tiene ayudas,
    que necesitan conexión.

learn-3bv-title = 3BV y clasificaciones
learn-3bv-1-lead =
    Dos tableros del mismo nivel pueden exigir un trabajo muy distinto. El 3BV mide ese trabajo,
    para poder comparar partidas en tableros diferentes.
learn-3bv-2-h2 = Qué es el 3BV
learn-3bv-3-p =
    Es el mínimo de clics que despeja un tablero sin acordes. Cuenta uno por cada apertura, ya que
    un clic en ella abre todo su borde, y uno por cada número que no toca ninguna.
learn-3bv-4-label = Cómo se cuenta el 3BV
learn-3bv-5-caption =
    Hay dos aperturas, arriba a la izquierda y abajo a la derecha. Dejan cerrados los cuatro números
    resaltados, así que el 3BV de este tablero es 6.
learn-3bv-6-h2 = Tus medidas
learn-3bv-7-dt = Tiempo
learn-3bv-8-dd =
    Desde la primera casilla que abres hasta tu última jugada, según el reloj del servidor. En
    Tentaizu y Tessera empieza cuando aparecen las pistas.
learn-3bv-9-dt = 3BV/s
learn-3bv-10-dd =
    El 3BV del tablero dividido por tu tiempo. En una derrota solo cuenta la parte que resolviste.
learn-3bv-11-dt = Eficiencia
learn-3bv-12-dd =
    El 3BV dividido por los clics: el de todo el tablero si ganas, y el de la parte resuelta si
    pierdes. Cuentan las banderas y los clics inútiles, y un acorde es un clic, así que con buenos
    acordes se pasa del 100 %.
learn-3bv-13-dt = NF
learn-3bv-14-dd = Sin banderas: no pusiste ninguna en toda la partida.
learn-3bv-15-h2 = Qué puntúa
learn-3bv-16-p =
    Las <link>clasificaciones</link> recogen la mejor victoria de cada jugador, por 3BV/s o por
    tiempo, y en un empate gana la anterior. Tentaizu y Tessera van solo por tiempo. Una victoria
    queda fuera si:
learn-3bv-17-li = pediste una ayuda, pausaste o seguiste tras perder;
learn-3bv-18-li =
    podías conocer el tablero: un enlace compartido, un archivo tuyo, un reto diario pasado o un
    segundo intento;
learn-3bv-19-li = era una carrera, un tablero de la campaña o una práctica;
learn-3bv-20-li = el tablero es a medida o no alcanza el 3BV mínimo de su nivel.
learn-3bv-21-p =
    Los invitados ven en qué puesto estarían, y aparecen al registrarse. Los bots se clasifican
    aparte, y una victoria a un ritmo sobrehumano espera a que el equipo la revise.

learn-faq-title = Preguntas
learn-faq-1-h2 = ¿De verdad nunca hay que adivinar?
learn-faq-2-p =
    No en Tametsi, Sin adivinar, Tessera ni Tentaizu. Un programa resuelve cada tablero desde su
    inicio, usando solo lo que tú verías, y otro distinto confirma cada paso antes de repartirlo. Un
    nivel que subas tú puede exigir adivinar, y entonces se avisa antes.
learn-faq-3-h2 = ¿Es este el juego comercial llamado Tametsi?
learn-faq-4-p =
    No, ni tiene relación con él. Aquí el nombre designa unas reglas: Buscaminas con <link>totales
    de filas y columnas</link>. Los archivos de niveles de ese juego se pueden jugar aquí, como
    <other>Tessera</other>.
learn-faq-5-h2 = ¿Necesito una cuenta?
learn-faq-6-p =
    No. Como invitado, tus partidas y récords se guardan para este navegador. Si te
    <link>registras</link>, van contigo y tu nombre entra en las clasificaciones.
learn-faq-7-h2 = ¿Puedo pausar o volver más tarde?
learn-faq-8-p =
    Sí. <link>Pausar</link> detiene el reloj y hace que la partida no puntúe. Una partida puntuable
    también te espera, aunque cierres la página, pero su reloj sigue. Las partidas sin terminar
    están en tu <other>historial</other>.
learn-faq-9-h2 = ¿Cuándo cambia el reto diario?
learn-faq-10-p =
    A las 00:00 UTC; la <link>página del reto</link> lleva la cuenta atrás en tu hora. Un primer
    intento empezado antes sigue puntuando si lo ganas durante la hora siguiente.
learn-faq-11-h2 = ¿Por qué no veo las minas de un reto diario que he perdido?
learn-faq-12-p =
    Otros aún lo están jugando. Sus minas y repeticiones se abren cuando lo ganas, en cualquier
    intento, o cuando se cierra.
learn-faq-13-h2 = ¿Son fiables las clasificaciones?
learn-faq-14-p =
    El servidor guarda las minas y el reloj, y cada fila abre su repetición. Eso descarta los
    tiempos inventados. No puede descartar un programa que juegue a ritmo humano, ni un reto
    aprendido con otro nombre.
learn-faq-15-h2 = ¿Puedo escribir un programa que juegue?
learn-faq-16-p =
    Sí. Todo lo que hace este sitio pasa por <link>la API pública</link>. Registra el programa como
    bot y se clasificará entre los demás bots.
