"""Boards that take seconds to make, put on the server ready-made."""

SHELVE = """
from tests.puzzles.engine.samples import KIND, sample
for _ in range({count}):
    Puzzle.from_verified(KIND[{kind!r}], sample({kind!r}), Puzzle.State.POOLED).save()
"""

COLLECT = """
from random import Random
from puzzles.engine.generation.generator import generate
from puzzles.engine.variants import QUICK_KINDS
from tests.puzzles.engine.samples import TILED
collection = Collection.objects.create(title="Two tilings", slug=SLUG, is_published=True)
for position, tiling in enumerate(["hexagons", "triangles"]):
    puzzle = Puzzle.from_verified(*TILED[tiling], Puzzle.State.COLLECTED)
    puzzle.save()
    Entry.objects.create(
        collection=collection,
        position=position,
        puzzle=puzzle,
        title=tiling.title(),
        sentence=f"These are {tiling}.",
    )
kind = next(kind for kind in QUICK_KINDS if kind.variant.name == "tentaizu")
puzzle = Puzzle.from_verified(kind, generate(kind, Random(1)), Puzzle.State.COLLECTED)
puzzle.save()
Entry.objects.create(collection=collection, position=2, puzzle=puzzle, title="Stars")
"""


def shelve(server, kind, count=1):
    server.shell(SHELVE.format(kind=kind, count=count))


def collect(server, slug="two"):
    """Publishes a collection of two tilings and a Tentaizu."""
    server.shell(COLLECT.replace("SLUG", repr(slug)))
