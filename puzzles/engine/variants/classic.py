from puzzles.engine.variants.base import Variant


class Classic(Variant):
    name = "classic"
    title = "Classic"
    summary = "Minesweeper as it has always been. The first click is safe; later ones may be luck."
    guaranteed = False
    custom_boards = True
