from dataclasses import replace
from struct import unpack
from xml.etree.ElementTree import fromstring

from puzzles import pictures
from puzzles.engine.notation.sketch import sketch
from puzzles.engine.rules.play import Play
from tests.puzzles.boards import EASY, TESSERA, verified

BOARD = sketch("hexagons", "o*. .*. ..*", "rrr bbb ...", ["row 2"])


def drawn(svg, tag):
    return list(fromstring(svg).iter(f"{{http://www.w3.org/2000/svg}}{tag}"))


def test_each_cell_has_its_colour():
    fills = [
        tile.get("fill")
        for tile in drawn(pictures.svg_of(pictures.bare(BOARD.geometry)), "polygon")
    ]
    paints = pictures.PAINTS["red"], pictures.PAINTS["blue"], pictures.STONE
    assert fills == [paint for paint in paints for _ in range(3)]


def test_it_draws_what_is_on_show_and_mines_only_when_handed_them():
    view = Play(TESSERA.variant, BOARD).view()
    assert drawn(pictures.svg_of(pictures.bare(BOARD.geometry)), "path") == []
    assert len(drawn(pictures.svg_of(view), "path")) == 2  # the open cell, and the row's total
    assert len(drawn(pictures.svg_of(view, BOARD.mines), "path")) == 2 + 3


def test_a_square_board_has_its_start_and_its_totals():
    view = Play(EASY.variant, verified(EASY).board).view()
    assert len(drawn(pictures.svg_of(view), "path")) == 1 + 9 + 9


def test_the_png_has_a_previews_size_and_shows_numbers_without_a_font():
    view = Play(TESSERA.variant, BOARD).view()
    png = pictures.png_of(view)
    assert png.startswith(b"\x89PNG")
    assert unpack(">II", png[16:24]) == pictures.PREVIEW_SIZE
    assert png != pictures.png_of(replace(view, text="2" + view.text[1:]))
