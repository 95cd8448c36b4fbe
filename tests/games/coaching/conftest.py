import pytest

from tests.support.play import create, move, play


@pytest.fixture
def game(me):
    """In play, showing 1-2-1-1 under mines at (1, 0) and (1, 2)."""
    game = create(me, variant="classic", layout=["*...", "*.*.", "....", "...."])
    return play(me, game, move("reveal", 3, 0))
