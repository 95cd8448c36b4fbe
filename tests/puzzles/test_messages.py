"""The coach in each language. tests/test_translations.py compares the catalogues."""

import re
from random import Random

import pytest
from django.conf import settings
from django.utils.translation import override

from harness.environment import ROOT
from harness.hint_player import follow_hints
from puzzles.engine.coach.results import Technique, say
from puzzles.wording import document
from tests.puzzles.engine.coach.positions import TENTAIZU, hexagonal_game, hint_for, small_game
from tests.puzzles.engine.coach.test_wording import ENGLISH, OF_A_LINK, bare_tametsi

TRANSLATED = [code for code, _ in settings.LANGUAGES if code != "en"]
ONE_TWO = {
    "es": "El 2 necesita 2 minas, pero el 1 solo necesita 1. En las casillas que comparten cabe "
    "como mucho 1 mina, así que la otra casilla del 2 es una mina, y la otra casilla del 1 es "
    "segura.",
    "ru": "Двойке нужны 2 мины, а единице — только 1. В их общих клетках не больше 1 мины, значит, "
    "у двойки в оставшейся клетке — мина, а у единицы оставшаяся клетка безопасна.",
    "zh-hans": "数字2需要2个雷，而数字1只需要1个雷。它们的公共格里最多有1个雷，"
    "所以数字2其余的1个格子是雷，数字1其余的1个格子是安全的。",
}


@pytest.mark.parametrize("language", ONE_TWO)
def test_a_name_takes_the_case_that_its_sentence_needs(language):
    hint = hint_for("...... ...... ...... .3212. .1001.", 9, TENTAIZU)
    with override(language):
        assert document(hint.text) == ONE_TWO[language]


def test_a_case_reaches_every_name_in_a_list_and_counts_agree():
    column = say("columns", count=1, numbers=say("line-number", at=4))
    names = say("list-end", earlier=say("numbers", value=2, count=3), later=column)
    with override("ru"):
        assert [
            document(say("sharing", a=names, a_mines=count, a_more=False, left=count))
            for count in (21, 22, 11)
        ] == [
            "Осталась 21 мина, а трём двойкам и столбцу 4 вместе нужна 21.",
            "Осталось 22 мины, а трём двойкам и столбцу 4 вместе нужны 22.",
            "Осталось 11 мин, а трём двойкам и столбцу 4 вместе нужно 11.",
        ]


@pytest.fixture(scope="module")
def hints():
    random = Random(7)
    return [
        hint
        for _ in range(10)
        for play in (small_game(random, TENTAIZU, 2), hexagonal_game(random), bare_tametsi(random))
        for hint, _ in follow_hints(play)
    ]


@pytest.mark.parametrize("language", TRANSLATED)
def test_real_hints_and_the_rarest_links_leave_no_english_and_no_gap(language, hints):
    links = [key for key in ENGLISH if key.startswith(("link-", "clash-"))]
    rare = [say(key, **OF_A_LINK, shown=1, held=2, most=1) for key in links]
    with override(language):
        for prose in [*rare, *(hint.look + hint.text for hint in hints)]:
            assert not re.search(r"\b(the|and|mine|de el)\b|[{}]|  | [,.]", document(prose))


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("header", "title"),
    [
        ("es-MX,es;q=0.9,en;q=0.8", "Resta"),
        ("de, ru;q=0.5", "Вычитание"),
        ("zh-Hans", "减法"),
        ("zh-CN", "减法"),
        ("en;q=0.9, ru;q=0.1", "Subtraction"),
        ("de", "Subtraction"),
        ("../ru;;q=", "Subtraction"),
    ],
)
def test_the_api_follows_accept_language(client, header, title):
    response = client.get("/api/v1/lessons/", headers={"Accept-Language": header})
    assert f'"title":"{title}"' in response.content.decode()
    assert '"technique":"subtraction"' in response.content.decode()
    assert "Accept-Language" in response["Vary"]


def test_the_code_asks_for_every_message_of_the_coach():
    files = [ROOT / "puzzles/wording.py", *(ROOT / "puzzles/engine/coach").glob("*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    said = set(re.findall(r'"([a-z_-]+)"', source))
    assert set(re.findall(r'say\(\s*"([^"]+)"', source)) <= ENGLISH
    # Some keys are built from a technique's name, or from another key.
    said |= {f"{start}-{each}" for start in ("title", "lesson", "run", "look") for each in said}
    said |= {f"{each}-odds" for each in said}
    assert {key for key in ENGLISH - said if not key.startswith("en-")} == set()
    assert {f"title-{technique}" for technique in Technique} <= ENGLISH
