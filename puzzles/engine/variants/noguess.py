from puzzles.engine.variants.base import Variant


class NoGuess(Variant):
    name = "noguess"
    title = "No-guess"
    summary = "Minesweeper where logic alone always clears the board from the marked cell."
