# Model-translated. The name of each technique, and the paragraph of its lesson.

title-first_move = Primera jugada
title-satisfied_number = Número completo
lesson-satisfied_number =
    Cuando conoces todas las minas que rodean a un número, está completo, y sus demás vecinas son
    seguras. Cada bandera que pones puede completar varios números, así que revisa todos los que la
    tocan.
title-full_number = Número lleno
lesson-full_number =
    Un número cuenta las minas de las ocho casillas que lo rodean. Cuando tiene tantas vecinas
    ocultas como minas necesita, todas ellas son minas. Las esquinas de una apertura son el primer
    sitio donde mirar.
title-empty_line = Línea vacía
lesson-empty_line =
    En Tametsi, cada fila y cada columna indica cuántas minas contiene. Cuando su total es 0, o ya
    las has encontrado todas, el resto de la línea es seguro, por lejos que esté de las casillas
    abiertas.
title-full_line = Línea llena
lesson-full_line =
    Una línea se llena igual que un número. Cuando tiene tantas casillas ocultas como minas por
    encontrar, todas ellas son minas. Busca líneas que estén casi del todo abiertas.
title-one_one = 1-1
lesson-one_one =
    Toma dos números que necesiten una mina cada uno. Si todas las vecinas ocultas del primero tocan
    también al segundo, la mina del primero sirve para los dos. No sabes dónde está, pero las demás
    casillas del segundo son seguras. Aparece sobre todo en los bordes del tablero.
title-one_two = 1-2
lesson-one_two =
    En las casillas que comparten un 1 y un 2 cabe como mucho una mina. Si el 2 tiene una sola
    casilla propia, ahí está su segunda mina. La primera queda entonces en una casilla compartida, y
    las casillas propias del 1 son seguras. Resta antes las minas conocidas: un 3 que toca una actúa
    como un 2.
title-one_two_one = 1-2-1
lesson-one_two_one =
    A lo largo de una pared recta, 1-2-1 es el patrón 1-2 leído desde los dos extremos. Las minas
    están junto a los unos. Con eso se completan los tres números, así que la casilla junto al 2 es
    segura, igual que cualquier otra que toquen los unos.
title-one_two_two_one = 1-2-2-1
lesson-one_two_two_one =
    A lo largo de una pared recta, 1-2-2-1 son dos patrones 1-2, espalda con espalda. Esta vez las
    minas están junto a los doses. Con eso se completan los cuatro números, así que todas las demás
    casillas que tocan son seguras.
title-number_pair = Par de números
lesson-number_pair =
    1-1 y 1-2 son dos casos de una misma idea, que vale para cualquier par de números que compartan
    casillas ocultas. En las compartidas no caben más minas de las que indica el menor. Si el mayor
    necesita entonces todas sus demás casillas, esas son minas, y las del menor son seguras.
title-number_against_line = Número contra línea
lesson-number_against_line =
    El total de una línea se puede comparar con un número, igual que dos números entre sí. Si todas
    las vecinas ocultas de un número están en una línea, y esa línea no necesita más minas que el
    número, el resto de la línea es seguro.
title-subtraction = Resta
lesson-subtraction =
    Cuando ningún par de números ayuda, suma varios. Los números que no comparten ninguna casilla
    oculta actúan como un solo número mayor sobre todas sus casillas. Réstalo de un número o una
    línea que se solape con ellos, y mira qué queda para las casillas restantes.
title-mine_count = Recuento de minas
lesson-mine_count =
    El contador de minas es un número más, y toca todas las casillas ocultas. Cerca del final, resta
    las minas que necesitan los números de las que quedan. Si no sobra ninguna, todas las demás
    casillas son seguras. Cuenta siempre antes de adivinar.
title-case_analysis = Análisis de casos
lesson-case_analysis =
    Cuando ninguna suma decide una casilla, supón que es una mina y sigue lo que entonces imponen
    las pistas. Si alguna acaba con minas de más o de menos, la casilla es segura. También funciona
    al revés. Prueba con una casilla que toquen varias pistas: ahí un error se descubre antes.
title-guess = La opción más segura
title-none_found = No se encontró un paso
title-empty_colour = Color vacío
lesson-empty_colour =
    En Tessera, cada color indica cuántas minas contienen sus casillas, estén donde estén. Cuando su
    total es 0, o ya las has encontrado todas, el resto de ese color es seguro.
title-full_colour = Color lleno
lesson-full_colour =
    Un color se llena igual que un número o una línea. Cuando tiene tantas casillas ocultas como
    minas por encontrar, todas ellas son minas. Los colores pequeños se llenan antes.
title-number_against_colour = Número contra color
lesson-number_against_colour =
    Un hexágono tiene seis vecinas. Si todas las vecinas ocultas de un número son de un color, y ese
    color no necesita más minas que el número, el resto del color es seguro.
title-total_pair = Par de totales
lesson-total_pair =
    Una línea y un color pueden compartir muchas casillas, así que sus totales se pueden comparar
    sin ningún número abierto. Si una línea está dentro de un color y contiene todas sus minas, el
    resto de ese color es seguro. Puede desatascar un tablero.
