import re
import shutil

import pytest

from harness.environment import ROOT
from tests.support.factories import player_client
from tests.support.play import begin, start, win

pytestmark = pytest.mark.django_db


@pytest.fixture
def preview(client, settings, tmp_path):
    settings.SITE_DIR = tmp_path
    shutil.copy(ROOT / "frontend/index.html", tmp_path)

    def of(path):
        page = client.get(path).text
        assert page.count("<title>") == page.count('name="description"') == 1
        return tuple(re.findall(r'property="og:(?:title|description)" content="(.*?)"', page))

    return of


def test_a_link_to_a_win_names_its_kind_and_time(preview):
    player = player_client()
    game = win(player, start(player), seconds=12.5)
    assert preview(f"/games/{game['id']}")[0] == "Tametsi Beginner, won in 12.50 s"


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
        ("/daily", "Surefoot&#x27;s dailies"),
        ("/play/tametsi/expert?daily=<script>", "Daily Tametsi Expert on Surefoot"),
        ("/play/tentaizu/standard?daily=today", "Daily Tentaizu on Surefoot"),
        ("/races/4f1c", "A race on Surefoot"),
    ],
)
def test_a_link_to_a_daily_or_a_race_says_so_without_a_query(
    preview, django_assert_num_queries, path, title
):
    with django_assert_num_queries(0):
        assert preview(path)[0] == title


def test_other_pages_keep_the_sites_own_title(preview):
    assert preview("/leaderboards") == preview("/play/nothing/expert") == ()


def test_only_a_replay_may_be_framed_and_only_by_this_site(client, preview):
    replay, account = client.get("/games/4f1c"), client.get("/account")
    assert "frame-ancestors 'self'" in replay["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in account["Content-Security-Policy"]
    assert (replay["X-Frame-Options"], account["X-Frame-Options"]) == ("SAMEORIGIN", "DENY")


def test_the_api_docs_open_with_the_guides_own_first_steps(client):
    guide = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    steps = re.search(r"```sh\n(.*?)\n```", guide, re.DOTALL)[1]
    assert steps in client.get("/api/docs/", headers={"Host": "127.0.0.1:8000"}).text
