workshop-title = Taller
workshop-stage = Fase
workshop-stage-picture = Dibujo
workshop-stage-clues = Pistas
workshop-undo = Deshacer
workshop-redo = Rehacer
workshop-scene-sheet = Hoja para dibujar
workshop-scene-puzzle = Minas y pistas

workshop-brush = Pincel
workshop-brush-red = Rojo
workshop-brush-orange = Naranja
workshop-brush-yellow = Amarillo
workshop-brush-green = Verde
workshop-brush-blue = Azul
workshop-brush-indigo = Añil
workshop-brush-violet = Violeta
workshop-brush-pink = Rosa
workshop-brush-grey = Gris
workshop-brush-plain = Sin color
workshop-brush-eraser = Goma

workshop-tool = Herramienta
workshop-tool-mine = Mina
workshop-tool-open = Abierta
workshop-tool-blank = Muda
workshop-tool-line = Línea
workshop-tool-locked = Fijar
workshop-help-mine = Pulsa una casilla para poner o quitar una mina.
workshop-help-open = Una casilla abierta se ve desde el principio.
workshop-help-blank = Una casilla muda es segura y no tiene número.
workshop-help-line = Pulsa una casilla: pone o quita el total de su línea.
workshop-help-locked = «Termínalo» respeta las casillas con marco azul.
workshop-direction = Dirección
workshop-direction-row = Filas
workshop-direction-column = Columnas
workshop-direction-falling = Bajan
workshop-direction-rising = Suben
workshop-direction-own = Del archivo

workshop-tiling = Teselado
workshop-sheet = Teselado y tamaño
workshop-size = Tamaño
workshop-size-small = Pequeño
workshop-size-medium = Mediano
workshop-size-large = Grande
workshop-done = Listo

workshop-begin = Haz un dibujo y lo convertimos en puzle.
workshop-we-place = Nosotros ponemos las minas y las pistas.
workshop-checking = Comprobando…
workshop-proved-easy = Demostrado: fácil, sin adivinar.
workshop-proved-medium = Demostrado: medio, sin adivinar.
workshop-proved-hard = Demostrado: difícil, sin adivinar.
workshop-depth = Atascos: { $stalls }. Difíciles: { $hard }. Minas: { $mines }.
workshop-needs-guess = Hay que adivinar.
workshop-nothing-left = No queda nada que resolver.
workshop-keep-shut = Deja oculta alguna casilla segura.
workshop-could-not-tell = No ha dado tiempo a saberlo.
workshop-shorten = Abre una casilla o añade un total para acortar la búsqueda.
workshop-unsaved = Tu último cambio no se ha guardado. { $cause }
workshop-copied = Este borrador cambió en otro sitio, así que tus cambios van a una copia.

workshop-grade = Dificultad
workshop-finish = Termínalo
workshop-finishing = Terminando
workshop-cancel = Cancelar
workshop-placing = Poniendo las minas y las pistas…
workshop-next-in-line = Tu dibujo es el siguiente…

workshop-proof = Solución
workshop-step = Paso
workshop-step-of = Paso { $step } de { $steps }
workshop-step-easy = Una pista decide las casillas marcadas.
workshop-step-medium = Dos pistas juntas deciden las casillas marcadas.
workshop-step-hard = Varias pistas juntas deciden las casillas marcadas.
workshop-all-decided = Todas las casillas están decididas.
workshop-no-further = De aquí no se puede seguir.
workshop-previous-step = Paso anterior
workshop-next-step = Paso siguiente
workshop-next-stall = Siguiente atasco
workshop-back = Volver a editar

workshop-publish = Publicar
workshop-register = Regístrate para publicar
workshop-design-title = Título
workshop-publish-help = Irá a la galería con tu nombre y ya no podrá cambiar.

workshop-new = Nuevo diseño
workshop-open-file = Abrir un archivo .puz
workshop-saving = El borrador se guarda solo, y es privado hasta que lo publiques en la <link>galería</link>.
workshop-yours = Tus diseños
workshop-delete = Borrar borrador
workshop-delete-question = ¿Borrar este borrador?
workshop-delete-warning = No se podrá recuperar.
workshop-no-draft = Aquí no tienes ningún borrador
workshop-private = Los borradores son privados. Si este es tuyo, inicia sesión.

workshop-paint-more =
    { $count ->
        [one] Pinta { $count } casilla más.
       *[other] Pinta { $count } casillas más.
    }
workshop-undecided =
    { $count ->
        [one] Las pistas no deciden { $count } casilla enmarcada.
       *[other] Las pistas no deciden { $count } casillas enmarcadas.
    }
workshop-waiting =
    { $count ->
        [one] Hay { $count } dibujo por delante…
       *[other] Hay { $count } dibujos por delante…
    }
