"""What the server says of its boards, in the language that a request asks for."""

import pytest

from puzzles.designs import publishing
from puzzles.models import Entry
from tests.games.designs.boards import GUESSED, PROVED, at, draft
from tests.games.test_records import upload
from tests.support.play import API, create

pytestmark = pytest.mark.django_db


def read(client, url, language):
    return client.get(url, headers={"Accept-Language": language}).json()


def test_variants_keep_their_names_and_translate_their_titles(me):
    titles = {each["name"]: each["title"] for each in read(me, f"{API}/variants/", "ru")}
    assert (titles["classic"], titles["tametsi"]) == ("Классика", "Tametsi")


def test_the_campaign_is_translated_except_where_staff_have_changed_it(me):
    url = f"{API}/collections/campaign/"
    assert read(me, url, "es")["title"] == "Campaña"
    Entry.objects.filter(title="All found").update(title="Password")  # which Django translates
    first, second, *_ = read(me, url, "es")["boards"]
    assert (first["chapter"], first["title"]) == ("Primeros pasos", "Primera luz")
    assert (second["title"], second["sentence"][:12]) == ("Password", "Cuando todas")
    game = create(me, puzzle=first["puzzle"])
    assert (
        read(me, f"{API}/games/{game['id']}/collection/", "ru")["board"]["title"] == "Первый свет"
    )


def test_a_stored_verdict_is_worded_for_each_reader(me):
    url = at(draft(me, GUESSED))
    assert read(me, url, "es")["verdict"]["reason"].startswith("El tablero exige adivinar: dos")
    assert read(me, url, "en")["verdict"]["reason"].startswith("The board needs a guess: two")


def test_our_designs_are_translated_and_a_players_title_is_not(me, monkeypatch):
    monkeypatch.setattr(publishing, "starters", lambda: {"Rocket": PROVED})
    [ours] = read(me, f"{API}/designs/", "ru")["results"]
    game = create(me, puzzle=ours["puzzle"])
    assert ours["title"] == read(me, f"{API}/games/{game['id']}/shape/", "ru")["title"] == "Ракета"
    assert read(me, at(draft(me, title="Rocket")), "ru")["title"] == "Rocket"


def test_the_fault_in_a_file_is_told_in_one_language(me):
    me.defaults["HTTP_ACCEPT_LANGUAGE"] = "es"
    assert upload(me, b"*...\n....\n..{.\n....").json()["detail"] == (
        "La línea 3 contiene '{'. Usa '*', 'x' o '1' para una mina, y '.' o '0' para una casilla "
        "segura."
    )


def test_the_admin_stays_english_after_a_request_in_another_language(client):
    read(client, f"{API}/variants/", "ru")
    assert b"Log in" in client.get("/admin/login/", headers={"Accept-Language": "ru"}).content
