import pytest
from django.db import connection

from common.rows import Columns
from puzzles.engine.variants import QUICK_KINDS
from puzzles.models import Puzzle
from puzzles.pool import shelves


@pytest.mark.django_db
def test_json_uuids_and_times_are_written_and_read_as_the_orm_does_in_any_order():
    stored, fresh = (shelves.make(QUICK_KINDS[0], Puzzle.State.POOLED, 60) for _ in range(2))
    stored.save()
    names = ["created_at", "proof", "start", "public_id", "bbbv"]
    written, read = Columns(Puzzle, *names), Columns(Puzzle, *names, "id")
    with connection.cursor() as cursor:
        cursor.execute(
            f"UPDATE puzzles_puzzle SET {written.assigned}", written.values(fresh, connection)
        )
    by_hand = read.find("id = %s", stored.pk)
    by_orm = Puzzle.objects.get()
    assert by_orm.public_id == fresh.public_id
    for name in [*names, "layout"]:
        assert getattr(by_hand, name) == getattr(by_orm, name)
