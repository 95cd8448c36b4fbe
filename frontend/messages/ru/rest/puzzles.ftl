puzzles-title = Головоломки
