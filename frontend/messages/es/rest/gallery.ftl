gallery-title = Galería
gallery-by = Diseños de { $author }
gallery-invitation = Haz un dibujo y lo convertimos en puzle
gallery-invitation-note = Ponemos las minas y las pistas para que no haya que adivinar.
gallery-open-workshop = Abrir el taller
gallery-draw = Dibuja el tuyo
gallery-search = Buscar títulos y autores
gallery-order = Orden
gallery-order-new = Recientes
gallery-order-liked = Favoritos
gallery-order-hard = Más difíciles
gallery-featured-shelf = Destacados
gallery-no-match = Ningún diseño coincide
gallery-shelf = Diseños
gallery-see-them = Verlos en la galería
gallery-all = Todos los diseños

gallery-untitled = Sin título
gallery-draft = Borrador
gallery-hidden = Oculto por el equipo
gallery-hidden-note = El equipo lo ha ocultado. Solo tú puedes verlo.
gallery-featured = Destacado
gallery-solved = Resuelto
gallery-grade = Dificultad
gallery-cells = Casillas
gallery-stalls = Atascos
gallery-solves = Resuelto por
gallery-likes = Me gusta
gallery-missing = Este diseño no está en la galería

gallery-play = Jugar
gallery-play-again = Jugar otra vez
gallery-like = Me gusta
gallery-share = Compartir este diseño
gallery-link-copied = Enlace copiado.
gallery-download = Descargar .puz
gallery-edit-copy = Editar una copia
gallery-delete = Borrar
gallery-delete-question = ¿Borrar este diseño?
gallery-delete-warning = Saldrá de la galería con sus «me gusta» y soluciones, y no se podrá recuperar.
gallery-report = Denunciar
gallery-report-title = Denunciar este diseño
gallery-report-reason = ¿Qué problema tiene?
gallery-report-help = Solo lo lee el equipo.
gallery-reported = Gracias. El equipo lo revisará.

gallery-solve-count =
    { $count ->
        [one] { $count } solución
       *[other] { $count } soluciones
    }
gallery-like-count = { $count } me gusta
