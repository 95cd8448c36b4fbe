"""A finished game in the community's terms: its figures, and its replay as an EVF file."""

from django.utils.translation import gettext as _

from games.models import Game, Source
from games.record import fresh_play, recorded_moves
from puzzles.engine.measures.evf import Heading, NoEvf, write_evf
from puzzles.engine.measures.figures import Figures, figures_of
from puzzles.engine.rules.moves import Move


def figures_for(game: Game) -> Figures:
    return figures_of(fresh_play(game), _moves(game), game.time_ms or 1)


def evf_for(game: Game) -> bytes:
    """Raises NoEvf for a game that the format cannot hold."""
    if game.started_at is None or game.finished_at is None:
        raise NoEvf(_("The game ended before its first reveal."))
    heading = Heading(
        game.player.username or "",
        game.started_at,
        game.finished_at,
        game.time_ms or 1,
        is_known_board=game.source in (Source.OWN_LAYOUT, Source.SHARED),
    )
    return write_evf(fresh_play(game), _moves(game), heading)


def _moves(game: Game) -> list[Move]:
    return [each.move._replace(at_ms=each.at_ms) for each in recorded_moves(game)]
