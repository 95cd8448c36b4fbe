puzzles-title = Puzles
