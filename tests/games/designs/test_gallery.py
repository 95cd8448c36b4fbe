from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from rest_framework.test import APIClient

from accounts import services
from accounts.models import Player
from games import starting
from puzzles.designs import drafts, publishing
from puzzles.designs.models import Design
from puzzles.engine.notation import read_puz
from puzzles.engine.notation.sketch import sketch
from puzzles.engine.rules.checker import check_proof
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.proof import Proof
from puzzles.models import Collection, Daily, Puzzle, today
from puzzles.sharing import SHAPED_VARIANT
from tests.games.designs.boards import (
    GUESSED,
    MIRRORED,
    PICTURE,
    PROVED,
    TURNED,
    at,
    draft,
    gallery,
    game_on,
    published,
)
from tests.support.factories import guest_client, make_player
from tests.support.play import API, assert_problem, create, resign, win

SECOND = sketch("squares", "o.. ... ..*")


def test_a_new_site_has_a_dozen_checked_designs(db, starters):
    designs = gallery(APIClient())
    assert [design["author"] for design in designs] == ["Surefoot"] * 12
    assert len(gallery(APIClient(), "search=surefoot")) == 12
    in_russian = APIClient(headers={"Accept-Language": "ru"})
    assert [each["title"] for each in gallery(in_russian, "search=мухомор")] == ["Мухомор"]
    for puzzle in Puzzle.objects.all():
        check_proof(puzzle.rules, puzzle.board, Grade(puzzle.grade), Proof.from_json(puzzle.proof))


@pytest.mark.parametrize("board", [GUESSED, PICTURE])
def test_only_a_proved_board_is_published(me, board):
    assert_problem(me.post(at(draft(me, board), "publish/")), 409, "needs_guess")
    assert gallery(me) == []


def test_a_guest_must_register_to_publish(db):
    guest = guest_client()
    assert_problem(guest.post(at(draft(guest), "publish/")), 403, "account_required")


@pytest.mark.parametrize("board", [PROVED, MIRRORED, TURNED])
def test_a_board_is_published_once_however_it_is_turned(me, other, board):
    published(me)
    assert_problem(other.post(at(draft(other, board), "publish/")), 409, "already_known")


@pytest.mark.parametrize("days_ago", [0, 30, None], ids=["open daily", "past daily", "collection"])
def test_the_sites_own_boards_are_nobodys_to_publish(me, days_ago):
    state = Puzzle.State.COLLECTED if days_ago is None else Puzzle.State.DAILY
    puzzle = Puzzle.from_verdict(SHAPED_VARIANT, "beginner", drafts.judge(PROVED), state)
    puzzle.save()
    if days_ago is None:
        collection = Collection.objects.create(slug="ours", title="Ours", is_published=True)
        collection.entries.create(puzzle=puzzle, position=1)
    else:
        day = today() - timedelta(days=days_ago)
        Daily.objects.create(date=day, variant="tessera", level="beginner", puzzle=puzzle)
    for board in PROVED, TURNED, sketch("squares", "oo.* .... ...* *..."):
        problem = assert_problem(me.post(at(draft(me, board), "publish/")), 409, "already_known")
        assert "a daily or a collection" in problem["detail"]
    published(me, sketch("squares", "o... .... ...* ..**"))


def test_a_private_author_is_credited_but_not_found_by_name(me, other):
    published(me)
    Player.objects.update(is_private=True)
    name = me.player.username
    assert [(each["author"], each["private"]) for each in gallery(other)] == [(name, True)]
    for query in f"author={name}", f"search={name}":
        assert [len(gallery(client, query)) for client in (me, other, APIClient())] == [1, 0, 0]


def test_others_get_no_mines_and_the_file_only_by_solving(me):
    design, guest = published(me), guest_client()
    seen = guest.get(at(design)).json()
    assert (seen["board"], seen["verdict"], seen["puzzle"]) == (None, None, design["puzzle"])
    assert "board" not in gallery(guest)[0]

    given_up = resign(guest, game_on(guest, design))
    assert_problem(guest.get(at(design, "puz/")), 403, "not_solved")
    assert_problem(guest.get(f"{API}/games/{given_up['id']}/puz/"), 403, "not_solved")
    won = win(guest, create(guest, puzzle=design["puzzle"]))
    assert (won["ranked"], won["source"]) == (False, "design")
    for client in guest, me:
        assert read_puz(client.get(at(design, "puz/")).content).board.mine_count == 3


def test_solves_and_likes_count_each_other_player_once(me, other):
    first, _ = published(me), published(me, SECOND, "Second")
    for client in me, other, other:
        win(client, game_on(client, first))
    for _ in range(2):
        other.put(at(first, "like/"))
    best = gallery(other, "order=liked")[0]
    assert [best[name] for name in ("id", "solves", "likes", "liked")] == [first["id"], 1, 1, True]
    other.delete(at(first, "like/"))
    assert [design["title"] for design in gallery(other, "order=liked")] == ["Second", "Corners"]


def test_the_gallery_is_ordered_searched_and_paged(me, other):
    published(me), published(other, SECOND, "100% Second")
    Puzzle.objects.filter(title="Corners").update(hard_stalls=1)

    def titles(query):
        return [design["title"] for design in gallery(me, query)]

    assert titles("order=new") == titles("order=hard")[::-1] == ["100% Second", "Corners"]
    assert titles("search=%25") == titles(f"author={other.player.username}") == ["100% Second"]
    assert titles("search=corn") == titles("page=2&page_size=1") == ["Corners"]


def test_a_search_ignores_capitals_in_any_alphabet_and_is_no_pattern(me):
    published(me, title="Кот (Ñu)")
    found = [len(gallery(me, f"search={word}")) for word in ("кот", "(ñU", "к.т", "[")]
    assert found == [1, 1, 0, 0]


def test_a_title_stays_text(me, client, settings, tmp_path):
    title = '"><script>&</title>'
    design = published(me, title=title)
    (tmp_path / "index.html").write_text("<!-- head --><!-- /head -->")
    settings.SITE_DIR = tmp_path
    page = client.get(design["url"]).text
    assert "<script>" not in page
    assert "&lt;script&gt;" in page
    assert f"/designs/{design['id']}/picture.png" in page
    assert b"script" not in client.get(at(design, "picture.svg")).content
    assert read_puz(me.get(at(design, "puz/")).content).title == title


def test_a_name_that_staff_replaced_leaves_the_board(me, other):
    game = win(other, game_on(other, published(me)))
    renamed = services.replace_name(me.player)
    file = other.get(f"{API}/games/{game['id']}/puz/").content
    assert read_puz(file).author == renamed.username


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("method", "route", "module", "name"),
    [
        ("put", "like/", publishing, "shown_design"),
        ("post", "report/", publishing, "shown_design"),
        ("post", "play/", starting, "game_on_puzzle"),
    ],
)
def test_a_request_that_meets_a_deletion_is_told_to_try_again(
    me, other, monkeypatch, method, route, module, name
):
    design, look_up = published(me), getattr(module, name)

    def look_up_and_lose(*arguments):
        found = look_up(*arguments)
        drafts.delete_design(me.player, design["id"])
        return found

    monkeypatch.setattr(module, name, look_up_and_lose)
    send = getattr(other, method)
    assert_problem(send(at(design, route)), 503, "interrupted")
    assert_problem(send(at(design, route)), 404, "not_found")


def test_a_like_counts_against_the_allowance_and_taking_it_back_does_not(me, other, settings):
    design = published(me)
    settings.STORAGE_BYTES_A_DAY = 100
    assert_problem(other.put(at(design, "like/")), 429, "storage_full")
    assert other.delete(at(design, "like/")).status_code == 204


@pytest.fixture
def act(client, db):
    """Takes an action of the admin's on a design."""
    staff = make_player()
    staff.is_staff = staff.is_superuser = True
    staff.save()
    client.force_login(staff)

    def act(action, design, **more):
        form = {"action": action, "_selected_action": design["id"], **more}
        assert client.post("/admin/puzzles/design/", form).status_code == 302

    return act


def test_staff_read_reports_and_hide_what_was_reported(me, other, client, act):
    design, private = published(me), draft(me, GUESSED)
    assert guest_client().post(at(design, "report/"), {"reason": "<i>Rude"}).status_code == 204
    assert design["id"] in client.get("/admin/puzzles/design/?reported=yes").text
    assert "&lt;i&gt;Rude" in client.get(f"/admin/puzzles/design/{design['id']}/change/").text
    assert private["id"] not in client.get("/admin/puzzles/design/").text

    act("hide", design)
    assert design["id"] not in client.get("/admin/puzzles/design/?reported=yes").text
    assert (gallery(other), other.get(at(design)).status_code) == ([], 404)
    assert other.post(f"{API}/games/", {"puzzle": design["puzzle"]}).status_code == 404
    assert me.get(at(design)).json()["hidden"]
    act("show", design)
    assert len(gallery(other)) == 1


def test_deleting_a_hidden_design_is_no_way_to_publish_it_again(me, other, act):
    me.delete(at(published(me)))
    design = published(me)
    act("hide", design)
    assert me.delete(at(design)).status_code == 204
    for client in me, other:
        assert_problem(client.post(at(draft(client, TURNED), "publish/")), 409, "already_known")


def test_staff_feature_a_design_and_add_it_to_a_collection(me, other, act):
    design, _ = published(me), published(me, SECOND)
    act("feature", design)
    assert [each["id"] for each in gallery(other, "featured=true")] == [design["id"]]

    collection = Collection.objects.create(slug="best", title="Best", is_published=True)
    act("add_to_collection", design, collection=collection.pk)
    [board] = other.get(f"{API}/collections/best/").json()["boards"]
    win(other, create(other, puzzle=board["puzzle"]))
    assert other.get(f"{API}/collections/best/").json()["won"] == 1
    me.delete(at(design))
    assert (Design.objects.count(), collection.entries.count()) == (1, 0)
    assert set(LogEntry.objects.values_list("object_repr", flat=True)) == {"A deleted design"}
