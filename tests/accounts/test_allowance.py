from datetime import timedelta

import pytest
import time_machine
from django.conf import settings as product
from django.utils import timezone

from accounts import allowance
from accounts.models import Player
from config.limits.counters import FileCounters
from games import starting
from games.models import Batch, Game
from puzzles.engine.notation import PuzLevel, write_puz
from puzzles.models import Puzzle
from tests.puzzles.engine.samples import sample
from tests.support.concurrency import together
from tests.support.factories import guest_client, player_client
from tests.support.play import API, assert_problem, begin, move, play, send, start

pytestmark = pytest.mark.django_db

LAYOUT = {"layout": ["*" + "." * 99] * 100}
DEFAULT_BYTES = product.STORAGE_BYTES_A_DAY


@pytest.fixture(autouse=True)
def counters(settings, monkeypatch, tmp_path):
    fresh = FileCounters(tmp_path / "limits")
    monkeypatch.setattr(settings.COUNTERS, lambda: fresh)
    settings.STORAGE_BYTES_A_DAY = 200_000
    return fresh


def level(text=""):
    return write_puz(PuzLevel(sample("tessera beginner medium").board, "Title", "Author", text))


def upload(client, data, **headers):
    kind = "application/octet-stream"
    return client.post(f"{API}/games/upload/", data, content_type=kind, headers=headers)


def fill(client, **options):
    """How many large layouts it could store."""
    for count in range(10):
        response = client.post(f"{API}/games/", LAYOUT, **options)
        if response.status_code != 201:
            assert_problem(response, 429, "storage_full")
            assert 0 < int(response["Retry-After"]) <= allowance.DAY_SECONDS
            return count
    pytest.fail("Nothing was refused.")


def test_layouts_are_refused_past_the_allowance_until_the_next_day():
    me = player_client()
    assert fill(me) == Game.objects.count() == 4
    assert me.get(f"{API}/games/").status_code == 200
    with time_machine.travel(timezone.now() + timedelta(days=1, seconds=1)):
        assert fill(me) == 4


def test_the_guests_of_an_address_share_one_allowance():
    assert [fill(guest_client()) for _ in range(4)] == [4, 4, 1, 0]
    assert fill(guest_client(), REMOTE_ADDR="192.0.2.7") == 4
    assert fill(player_client()) == 4


def test_registering_again_and_again_does_not_escape_it(monkeypatch):
    monkeypatch.setattr(allowance, "ACCOUNTS_AT_AN_ADDRESS", 1)
    assert [fill(player_client()) for _ in range(2)] == [4, 0]


def test_a_refused_upload_or_deal_leaves_no_board(settings):
    me = guest_client()
    settings.STORAGE_BYTES_A_DAY = 100
    before = Puzzle.objects.count()
    assert_problem(upload(me, level()), 429, "storage_full")
    wanted = {"variant": "tametsi", "level": "beginner"}
    assert_problem(me.post(f"{API}/games/", wanted), 429, "storage_full")
    assert (Puzzle.objects.count(), Game.objects.count()) == (before, 0)


def test_an_upload_is_charged_for_its_shape_and_words(counters):
    me = guest_client()
    assert upload(me, level("word " * 100)).status_code == 201
    stored = Puzzle.objects.get(games__player=me.player)
    charged = counters.hit(f"storage:player:{me.player.pk}", 1, 0).hits
    assert charged > len(str(stored.shape)) + len(stored.text)


@pytest.mark.django_db(transaction=True)
def test_an_upload_that_is_sent_twice_under_one_key_leaves_one_board():
    player, data = guest_client().player, level()
    games = together([lambda: starting.start_from_file(player, data, "once")] * 2)
    assert games[0].pk == games[1].pk
    assert Puzzle.objects.filter(state=Puzzle.State.SHARED).count() == 1


def test_batches_are_refused_past_the_allowance(settings):
    me = guest_client()
    game = begin(me, start(me, "classic", "expert"))
    flags = [move("flag", 15, 29)] * 256
    settings.STORAGE_BYTES_A_DAY = 20_000
    game = play(me, game, *flags * 2)
    assert_problem(send(me, game, flags), 429, "storage_full")
    assert Batch.objects.count() == 3


def test_a_fast_player_who_never_sleeps_stays_within_it(settings, counters):
    """Four single moves a second for 24 hours, and a new Expert board every 15 seconds."""
    settings.STORAGE_BYTES_A_DAY = DEFAULT_BYTES
    me = guest_client()
    start(me, "noguess", "expert")
    a_game = counters.hit(f"storage:player:{me.player.pk}", 1, 0).hits
    player = Player.objects.get(pk=me.player.pk)
    allowance.charge(player, extra_bytes=a_game * allowance.DAY_SECONDS // 15)
    for seq in range(4 * allowance.DAY_SECONDS):
        allowance.charge_moves(player, seq, seq + 1)
