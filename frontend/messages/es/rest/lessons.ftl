lessons-chapters = Capítulos
lessons-next-chapter = Siguiente: { $title }
lessons-play = Jugar a { $variant }
lessons-levels = Niveles
lessons-size = Tamaño
lessons-mines = Minas
lessons-density = Densidad
lessons-least-3bv = 3BV mín.
lessons-list = Lecciones
lessons-progress = De más sencilla a más difícil. Has resuelto { $solved } de { $count }.
lessons-is-solved = , resuelta
lessons-none = No existe esa lección
lessons-choose = Elige una de la lista de arriba.
lessons-next = Siguiente lección
lessons-drill = Practicar esta técnica
lessons-drills = Pasar a los ejercicios
lessons-exercise = Ejercicio: { $title }
lessons-find-safe =
    Encuentra { $safe } { $safe ->
        [one] casilla segura
       *[other] casillas seguras
    }
lessons-find-mines =
    Encuentra { $mines } { $mines ->
        [one] mina
       *[other] minas
    }
lessons-find-both =
    Encuentra { $safe } { $safe ->
        [one] casilla segura
       *[other] casillas seguras
    } y { $mines } { $mines ->
        [one] mina
       *[other] minas
    }
lessons-solved = Resuelto
lessons-mines-left = Minas: { $count }
lessons-claim = Un clic o un toque sirve para
lessons-claim-safe = Marcar segura
lessons-claim-mines = Marcar mina
lessons-only-proved = Marca solo las casillas que puedas demostrar.
lessons-right-click = El clic derecho o la F siempre ponen bandera.
lessons-guess = Nada demuestra aún esa casilla, así que sería adivinar.
lessons-not-safe = No, no es segura.
lessons-not-a-mine = No, no es una mina.
lessons-followed = Seguidas
lessons-broken = Incumplidas
lessons-look = ¿Dónde miro?
lessons-answer = Ver la respuesta
lessons-restart = Empezar de nuevo
