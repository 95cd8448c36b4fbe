### Model-translated. en/coach.ftl says what the arguments are.
### With the $case "de", a name begins with that word, so that «de el» becomes «del». With "at", a
### place is written as it follows «la casilla».

sentence-gap = {" "}

## Names

place = { $case ->
    [at] de la fila { $row }, columna { $col }
   *[other] fila { $row }, columna { $col }
}
lettered-place = { $letter }
placed = { $name } ({ $places })
places = { $earlier }; { $later }
list-middle = { $earlier }, { $later }
list-end = { $earlier } y { $later }
list-of-lists = { $earlier }, y también { $later }
numbers = { $count ->
    [one] { es-el } { $value }
   *[other] { es-de }los { es-spelled } { $value ->
        [1] unos
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
        [7] sietes
        [8] ochos
       *[other] números { $value }
    }
}
first-twin = { es-el } primer { $value }
second-twin = { es-el } segundo { $value }
lit-numbers = { $count ->
    [one] el { $value } resaltado
   *[other] los { es-spelled } números resaltados
}
numbers-near = { $count ->
    [one] el { $value } { CASE($place, "at") }
   *[other] los { es-spelled } números resaltados cerca { CASE($place, "at") }
}
line-number = { $at }
rows = { es-de }la{ es-s } fila{ es-s } { $numbers }
columns = { es-de }la{ es-s } columna{ es-s } { $numbers }
total-for = { $count ->
    [one] { es-el } total
   *[other] { es-de }los totales
} { CASE($lines, "de") }
lit-lines = { es-de }{ $count ->
    [one] la línea resaltada
   *[other] las { es-spelled } líneas resaltadas
}
lettered-line = { es-de }la línea { $letter }
colour = { es-el } grupo { $name ->
    [red] rojo
    [orange] naranja
    [yellow] amarillo
    [green] verde
    [blue] azul
    [indigo] añil
    [violet] violeta
    [pink] rosa
    [grey] gris
    [uncoloured] sin color
   *[other] «{ $name }»
}{ $dark ->
    [yes] {" "}oscuro
   *[no] {""}
}
counter = { es-el } contador de minas
lit-clues = las pistas resaltadas
chance = del { $percent }{"\u00A0"}%
chance-tiny = de menos del 0,1{"\u00A0"}%
chance-huge = de más del 99,9{"\u00A0"}%

## Where to look

look-at = Mira { $sights }.
look-at-marks = Revisa tus { es-marks }.
look-start-cell = Busca la casilla de inicio marcada.
look-start-anywhere = Aún no hay nada abierto, así que empieza donde quieras.
look-no-step = Aquí no se puede demostrar nada.
look-no-step-found = La búsqueda llegó a su límite sin encontrar un paso.
look-guess = Aquí no se puede demostrar nada, así que tienes que adivinar.
look-guess-rough = La búsqueda llegó a su límite sin encontrar un paso, aunque puede que lo haya.

## Hints that rest on no clue

start-cell = La casilla de inicio siempre es segura y abre una zona desde la que avanzar.
start-anywhere = La primera casilla que abres siempre es segura. Cerca del centro se abre más.
no-step = Aquí no se puede demostrar ninguna casilla, así que tienes que adivinar.
no-step-found = La búsqueda llegó a su límite: el siguiente paso es demasiado largo para una ayuda.
guess = No se puede demostrar que ninguna casilla sea segura.
guess-odds = Contando todas las formas de colocar { $left ->
    [one] la mina que queda
   *[other] las { $left } minas que quedan
}, la más segura es { es-cell }: su probabilidad de ser mina es { $chance }.
guess-rough = La posición está demasiado enredada para contar con exactitud.
guess-rough-odds =
    Una opción razonable es { es-cell }: su probabilidad estimada de ser mina es { $chance }.
guess-flagged = Nada demuestra la bandera que tienes ahí.

## The player's marks

mark-wrong = Tu { $mark ->
    [safe] marca de segura
   *[flag] bandera
} en { es-cell } está mal{ es-later }.
marks-wrong = { $more ->
    [yes] Otras { $count }
   *[no] { $count }
} de tus { es-marks } están mal{ es-later }.
marks-unproved = Aquí no se cuentan las marcas que aún no están demostradas.

## One clue

clue-full = { $a } necesita { es-a-mines } y solo { $known ->
    [0] tiene
   *[other] { $mines ->
        [one] le queda
       *[other] le quedan
    }
} { $mines } { $mines ->
    [one] { es-neighbour } { es-hidden }
   *[other] { es-neighbour }s { es-hiddens }
}, así que { es-each-a-mine }.
clue-empty = { $a } no { es-touches } ninguna mina, así que { $safe ->
    [one] su { es-neighbour } { es-hidden } es segura.
   *[other] sus { $safe } { es-neighbour }s { es-hiddens } son seguras.
}
clue-satisfied = { $a } ya { es-touches } { $known ->
    [one] 1 mina conocida
   *[other] { $known } minas conocidas
} y no necesita más, así que { $safe ->
    [one] su otra { es-neighbour } { es-hidden } es segura.
   *[other] sus otras { $safe } { es-neighbour }s { es-hiddens } son seguras.
}
total-used-up = Ya no quedan minas, así que { $safe ->
    [one] la última casilla { es-hidden } es segura.
   *[other] las últimas { $safe } casillas { es-hiddens } son seguras.
}
total-full = { es-left } y solo { $mines ->
    [one] 1 casilla { es-hidden }
   *[other] { $mines } casillas { es-hiddens }
}, así que { es-each-a-mine }.

## Numbers in a row

run-read = Los números resaltados forman un { $pattern }.
run-reduced = Resta las minas conocidas, y el { $shown } resaltado se convierte en un { $pattern }.
run-one_two_one =
    Cada 1 admite una sola mina en las casillas que comparte con el 2, así que las dos casillas de
    los extremos del 2 son minas.
run-one_two_two_one =
    Cada 2 solo puede compartir una mina con el 1 de al lado, así que las dos casillas centrales son
    minas.
run-satisfied = Con eso se completan los { es-spelled } números, así que { es-its-safe }.

## Two clues

pair-within = { $a } necesita { es-a-mines }, en { $shared ->
    [one] 1 casilla
   *[other] { $shared } casillas
} que { $b } también { $number ->
    [yes] toca.
   *[no] abarca.
}
pair-same = { $b } también necesita solo { es-b-mines }, así que { es-its-safe }.
pair-differs = { $a } necesita { es-a-mines }, pero { $b } solo necesita { es-b-count }.
pair-shares = En las casillas que comparten { es-b-at-most }, así que { es-other-mine-cells } { CASE($a, "de") } { $safe ->
    [0] { es-are-mines }.
   *[other] { es-are-mines }, y { es-other-safe-cells } { CASE($b, "de") } { es-are-safe }.
}

## Two sides that each add up

first-side = El primer lado { es-adds-up }.
second-side = El segundo lado { es-adds-up }.
sides-within = Todas las casillas del primer lado pertenecen también al segundo.
sides-same = Así que necesitan { $allowed ->
    [one] la misma mina
   *[other] las mismas { $allowed } minas
}, y { es-other-safe-cells } del segundo lado { es-are-safe }.
sides-share = En las casillas que comparten { $allowed ->
    [one] cabe como mucho 1 mina
   *[other] caben como mucho { $allowed } minas
}, lo que deja { $mines } para { es-other-mine-cells } del primer lado: { es-each-a-mine }.
sides-share-exactly =
    Entonces en las casillas compartidas hay exactamente { $allowed }, así que
    { es-other-safe-cells } del segundo lado { es-are-safe }.

## Two sides that count some cells twice

sums-count = Cada mina suma 1 a un lado por cada pista de ese lado que la cuenta.
sums-never-ahead =
    Ninguna casilla tiene más pistas del primer lado que del segundo, así que ninguna puede dar
    ventaja al primero.
sums-equal = Las sumas son iguales, así que { es-second-heavy-safe }.
sums-ahead = El primer lado lleva { $ahead } de ventaja, y solo { $mines ->
    [one] 1 casilla tiene
   *[other] { $mines } casillas tienen
} más pistas suyas que del segundo, así que { es-each-a-mine }.
sums-just-enough = Con eso alcanza justo, así que { es-second-heavy-safe }.

## Clues against the mine counter

total-all-needed = { es-left }, y { $a } { $a_mines ->
    [1] la { es-a-need }
    [2] { es-a-need } las dos
   *[other] { es-a-need } las { $a_mines }
}, así que { $safe ->
    [one] la otra casilla { es-hidden } es segura.
   *[other] las otras { $safe } casillas { es-hiddens } son seguras.
}
total-partly-needed = { es-left }, y { $a } solo { es-a-need } { $a_mines } de ellas.
total-leaves = { $mines ->
    [one] Sobra 1, así que la otra casilla { es-hidden } es una mina.
   *[other] Sobran { $mines }, así que las otras { $mines } casillas { es-hiddens } son minas.
}
sharing = { es-left }, y { $a } necesitan { es-a-count } en conjunto.
sharing-short = { es-left }, y { $a } necesitan { es-a-count } en conjunto, así que { $mines ->
    [one] una mina tiene
   *[other] algunas minas tienen
} que servir a más de una de esas pistas.
sharing-forced = Solo alcanza si { es-mine-cells } que comparten { es-are-mines }.
sharing-uses-all =
    Aun así agotan todas las minas, de modo que { es-safe-cells } que ninguna de esas pistas abarca
    { es-are-safe }.
sharing-leaves =
    Eso deja al menos { $spare } para { es-mine-cells } que ninguna de esas pistas abarca, así que
    { es-each-a-mine }.
sharing-rest = Entonces esas pistas contienen { $a_mines ->
    [one] la mina restante
   *[other] las { $a_mines } minas restantes
}: ninguna mina puede contar dos veces, así que { es-safe-cells } que comparten { es-are-safe }.
sharing-covers-all =
    Abarcan todas las casillas { es-hiddens }, y ninguna mina puede contar dos veces, así que
    { es-safe-cells } que comparten { es-are-safe }.

## A step that no short trial explains

cases-left = { es-left }.
cases-try = Prueba todas las formas de completar { $clues }.
cases-agree = En todas las que encajan con { $counted ->
    [yes] el contador de minas
   *[no] todas esas pistas
}, { $safe ->
    [0] { es-same-mines }.
   *[other] { $mines ->
        [0] { es-same-safe }.
       *[other] { es-same-safe } y { es-same-mines }.
    }
}

## Trials

trial-suppose = Supón que { es-cell } es { es-state }.
trial-object = Supón que esta casilla es { es-state }.
trial-fork = A continuación, supón que { es-cell } es { es-state }.
trial-other-fork = Supón, en cambio, que { es-cell } es { es-state }.
trial-forks-fail = Las dos opciones fallan.
trial-proves = Por tanto, { es-cell } es { $alike ->
    [0] { es-state }.
    [one] { es-state }, igual que la otra casilla que cuentan las mismas pistas.
   *[other] { es-state }, igual que las otras { $alike } casillas que cuentan las mismas pistas.
}

link-none-left = { es-then } no quedan minas, así que todas las demás casillas son seguras.
link-satisfied = { es-then } { $b } ya tiene sus minas, así que { es-its-safe }.
link-left-full = { es-then } { es-left }, así que { es-other-mine-cells } { es-are-mines }.
link-left-over =
    { es-then } { es-left }, y { es-b-needs-only }, así que { es-other-mine-cells } { es-are-mines }.
link-full = { es-then } { es-a-needs-mines }, así que { $mines ->
    [one] su última casilla es una mina.
   *[other] sus últimas { $mines } casillas son minas.
}
link-needs-all = { es-then } { $a } { es-a-need } { $left ->
    [one] la última mina
   *[other] las últimas { $left } minas
} del tablero, así que todas las demás casillas son seguras.
link-within =
    { es-then } { es-a-needs-mines }, en casillas donde { $b } no { es-b-allow } más que eso, así que
    { es-other-safe-cells } { CASE($b, "de") } { es-are-safe }.
link-shares = { es-then } { es-a-needs-mines } y solo { es-a-can } compartir { $b_mines } con { $b }, así que { $mines ->
    [one] su otra casilla es una mina.
   *[other] sus otras { $mines } casillas son minas.
}
link-shared = Con eso { $b } ya { $b_clues ->
    [one] tiene
   *[other] tienen
} sus minas, así que { es-its-safe }.

clash-board-over = { es-but-then } el tablero tendría { es-held }, y solo tiene { $shown }.
clash-number-over = { es-but-then } { $b } tocaría { es-held }, más de lo que indica.
clash-group-over = { es-but-then } { $b } tendría { es-held }, y su total es { $shown }.
clash-left-over = { es-but-then } { es-left }, mientras que { es-b-needs-only } y { $mines ->
    [0] no hay sitio para más.
   *[other] solo hay sitio para { $mines } más.
}
clash-left-no-room = { es-but-then } { es-left }, y { $mines ->
    [0] no hay ninguna casilla disponible.
    [one] solo hay 1 casilla disponible.
   *[other] solo hay { $mines } casillas disponibles.
}
clash-no-room = { es-but-then } { es-a-needs-mines } y { $mines ->
    [0] no { es-a-le } queda ninguna casilla.
    [one] solo { es-a-le } queda 1 casilla.
   *[other] solo { es-a-le } quedan { $mines } casillas.
}
clash-too-few-left = { es-but-then } { es-a-needs-mines }, y solo { es-left }.
clash-within =
    { es-but-then } { es-a-needs-mines }, en casillas donde { $b } solo { es-b-allow } { es-b-count }.
clash-shares =
    { es-but-then } { es-a-needs-mines } y solo { es-a-can } conseguir { $most }: { $b } solo
    { es-b-allow } { es-b-count } en las casillas que comparten, y aparte solo hay { $mines ->
        [one] 1 casilla.
       *[other] { $mines } casillas.
    }

## Reviews

review-empty = La partida terminó antes de la primera { es-move }.
review-all-proved = Todas las { es-move }s estaban demostradas: no se adivinó nada.
review-some-proved = { $proved } de { $count } { es-move }s { $proved ->
    [one] estaba demostrada.
   *[other] estaban demostradas.
}
review-none-proved = { $count ->
    [one] La única { es-move } no estaba demostrada.
   *[other] Ninguna { es-move } estaba demostrada.
}
review-guesses = En la partida se adivinó { $forced ->
    [0] { es-needless }.
   *[other] { $needless ->
        [0] { es-forced }.
       *[other] { es-needless } y { es-forced }.
    }
}
review-unknown = La búsqueda llegó a su límite sin poder juzgar { $count } { es-move }{ es-s }.
review-won-by-flags = La partida se ganó con banderas, y las banderas no se juzgan.

loss-wrong-flag = El acorde se fió de una bandera equivocada.
loss-mine = Se podía demostrar que { es-cell }, { es-opened }, era una mina.
loss-deep-mine =
    Se podía demostrar que { es-cell }, { es-opened }, era una mina, aunque hacía falta más de un paso
    para verlo.
loss-unknown = La búsqueda llegó a su límite sin poder juzgar la casilla { es-opened }.
loss-unproved = Nada demostraba que { es-cell }, { es-opened }, fuera segura.
loss-risked =
    Nada demostraba que { es-cell }, { es-opened }, fuera segura: su probabilidad de ser mina era
    { $chance }.
loss-others-safe = Se podía demostrar que { $count ->
    [one] otra casilla era segura.
   *[other] otras { $count } casillas eran seguras.
}
loss-forced = No se podía demostrar que ninguna casilla fuera segura, así que había que adivinar.
loss-best-odds = El menor riesgo era { $chance }.
loss-bad-luck = Ninguna casilla tenía menos riesgo: fue mala suerte.

## Spanish grammar that the messages above share

es-el = { $case ->
    [de] del
   *[other] el
}
es-de = { $case ->
    [de] de{" "}
   *[other] {""}
}
es-s = { $count ->
    [one] {""}
   *[other] s
}
es-spelled = { $count ->
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
   *[other] { $count }
}
es-cell = la casilla { CASE($place, "at") }
es-marks = { $mark ->
    [safe] marcas de segura
   *[flag] banderas
}
es-later = { $later ->
    [yes] , como se verá en pasos posteriores
   *[no] {""}
}
es-hidden = { $opens ->
    [yes] oculta
   *[no] sin marcar
}
es-hiddens = { $opens ->
    [yes] ocultas
   *[no] sin marcar
}
es-move = { $opens ->
    [yes] jugada
   *[no] marca
}
es-neighbour = { $number ->
    [yes] vecina
   *[no] casilla
}
es-touches = { $number ->
    [yes] toca
   *[no] contiene
}
es-left = { $left ->
    [one] queda 1 mina
   *[other] quedan { $left } minas
}
es-safe-cells = { $safe ->
    [one] la casilla
   *[other] las { $safe } casillas
}
es-other-safe-cells = { $safe ->
    [one] la otra casilla
   *[other] las otras { $safe } casillas
}
es-are-safe = { $safe ->
    [one] es segura
   *[other] son seguras
}
es-its-safe = { $safe ->
    [one] su otra casilla es segura
   *[other] sus otras { $safe } casillas son seguras
}
es-same-safe = { $safe ->
    [one] la misma casilla es segura
   *[other] las mismas { $safe } casillas son seguras
}
es-second-heavy-safe = { es-safe-cells } con más pistas del segundo lado que del primero { es-are-safe }
es-mine-cells = { $mines ->
    [one] la casilla
   *[other] las { $mines } casillas
}
es-other-mine-cells = { $mines ->
    [one] la otra casilla
   *[other] las otras { $mines } casillas
}
es-are-mines = { $mines ->
    [one] es una mina
   *[other] son minas
}
es-same-mines = { $mines ->
    [one] la misma casilla es una mina
   *[other] las mismas { $mines } casillas son minas
}
es-each-a-mine = { $mines ->
    [1] esa casilla es una mina
    [2] las dos son minas
   *[other] las { $mines } son minas
}
es-a-count = { $a_more ->
    [yes] { $a_mines } más
   *[no] { $a_mines }
}
es-a-mines = { $a_mines } { $a_mines ->
    [one] mina
   *[other] minas
}{ $a_more ->
    [yes] {" "}más
   *[no] {""}
}
es-b-count = { $b_more ->
    [yes] { $b_mines } más
   *[no] { $b_mines }
}
es-b-mines = { $b_mines } { $b_mines ->
    [one] mina
   *[other] minas
}{ $b_more ->
    [yes] {" "}más
   *[no] {""}
}
es-b-at-most = { $b_mines ->
    [one] cabe como mucho 1 mina
   *[other] caben como mucho { $b_mines } minas
}
es-a-need = { $a_clues ->
    [one] necesita
   *[other] necesitan
}
es-a-can = { $a_clues ->
    [one] puede
   *[other] pueden
}
es-a-le = { $a_clues ->
    [one] le
   *[other] les
}
es-a-needs-mines = { $a_clues ->
    [one] { $a } necesita { es-a-mines }
   *[other] { $a } necesitan en conjunto { es-a-mines }
}
es-adds-up = { $a_clues ->
    [one] es { $a }, que necesita { es-a-mines }
   *[other] lo forman { $a }, que necesitan { $terms } = { es-a-mines }
}
es-b-needs-only = { $b_clues ->
    [one] { $b } solo necesita { es-b-mines }
   *[other] { $b } solo necesitan en conjunto { es-b-mines }
}
es-b-allow = { $b_clues ->
    [one] admite
   *[other] admiten
}
es-state = { $mine ->
    [yes] una mina
   *[no] segura
}
es-then = { $first ->
    [yes] Entonces
   *[no] Ahora
}
es-but-then = { $first ->
    [yes] Entonces
   *[no] Pero entonces
}
es-held = { $held ->
    [one] 1 mina
   *[other] { $held } minas
}
es-opened = { $chord ->
    [yes] que abrió el acorde
   *[no] que se abrió
}
es-needless = { $needless ->
    [one] 1 vez sin necesidad
   *[other] { $needless } veces sin necesidad
}
es-forced = { $forced ->
    [one] 1 vez por obligación
   *[other] { $forced } veces por obligación
}
