from puzzles.engine.coach.results import Hint


def find_hint(view, variant, *, near=None, first_reveal_is_safe=False) -> Hint:
    raise NotImplementedError
