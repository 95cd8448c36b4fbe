def review_game(play, moves, work):
    raise NotImplementedError
