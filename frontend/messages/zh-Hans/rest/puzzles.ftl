puzzles-title = 谜题
