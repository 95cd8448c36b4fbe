import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from harness.environment import ROOT
from puzzles.designs.models import Design
from puzzles.designs.publishing import install_starters
from tests.support.factories import make_player, player_client
from tests.support.play import begin, start, win

pytestmark = pytest.mark.django_db


@pytest.fixture
def preview(client):
    def of(path):
        page = client.get(path).text
        assert page.count("<title>") == page.count('name="description"') == 1
        return tuple(re.findall(r'property="og:(?:title|description|image)" content="(.*?)"', page))

    return of


def test_a_link_to_a_win_names_its_kind_and_time(preview, client):
    player = player_client()
    game = win(player, start(player), seconds=12.5)
    title, _, image = preview(f"/games/{game['id']}")
    assert title == "Tametsi Beginner, won in 12.50 s"
    assert image.endswith(f"/games/{game['id']}/picture.png")
    assert client.get(image)["Content-Type"] == "image/png"


@pytest.mark.parametrize(
    ("seconds", "shown"),
    [(12.509, "12.50 s"), (59.999, "59.99 s"), (61.067, "1:01.06"), (3723.4, "1:02:03.40")],
)
def test_a_time_reads_as_it_does_on_the_site(preview, seconds, shown):
    player = player_client()
    game = win(player, start(player), seconds=seconds)
    assert preview(f"/games/{game['id']}")[0].endswith(f"won in {shown}")


def test_a_secret_game_looks_like_one_that_does_not_exist(preview):
    player = player_client()
    secret = [begin(player, start(player)), win(player, start(player, daily="today"))]
    nothing = preview("/games/4f1c")
    assert nothing
    assert [preview(f"/games/{game['id']}") for game in secret] == [nothing, nothing]


@pytest.mark.parametrize(
    ("path", "title"),
    [
        ("/daily", "Dailies"),
        ("/play/tametsi/expert?daily=<script>", "Daily Tametsi Expert"),
        ("/play/tentaizu/standard?daily=today", "Daily Tentaizu"),
        ("/races/4f1c", "A race"),
    ],
)
def test_a_link_to_a_daily_or_a_race_says_so_and_reads_neither(preview, path, title):
    with CaptureQueriesContext(connection) as queries:
        assert preview(path)[0] == title
    assert all('FROM "website_' in query["sql"] for query in queries)


def test_other_pages_keep_the_sites_own_title(preview):
    assert preview("/account")[0] == preview("/play/nothing/expert")[0] == "Surefoot"


def test_a_private_player_looks_like_one_who_does_not_exist(preview):
    player = make_player("Ada")
    assert preview("/players/ada")[0] == "Ada"
    player.is_private = True
    player.save()
    assert preview("/players/ada") == preview("/players/nobody")


def test_a_design_shows_its_picture_until_it_is_hidden(preview, client):
    install_starters()
    design = Design.objects.first()
    title, _, image = preview(design.path)
    assert title == f"{design}, by Surefoot"
    assert client.get(image)["Content-Type"] == "image/png"
    assert design.path in client.get("/sitemap.xml").text
    Design.objects.update(is_hidden=True)
    assert preview(design.path) == preview("/designs/4f1c")
    assert design.path not in client.get("/sitemap.xml").text


def test_only_a_replay_may_be_framed_and_only_by_this_site(client, preview):
    replay, account = client.get("/games/4f1c"), client.get("/account")
    assert "frame-ancestors 'self'" in replay["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in account["Content-Security-Policy"]
    assert (replay["X-Frame-Options"], account["X-Frame-Options"]) == ("SAMEORIGIN", "DENY")


def test_the_api_docs_open_with_the_guides_own_first_steps(client):
    guide = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    steps = re.search(r"```sh\n(.*?)\n```", guide, re.DOTALL)[1]
    assert steps in client.get("/api/docs/", headers={"Host": "127.0.0.1:8000"}).text
