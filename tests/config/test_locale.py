"""config/locale holds every message of the server, and the server words its answers by it."""

import ast
import json
import re

import pytest
from babel.messages.pofile import read_po
from django.conf import settings
from django.utils.translation import to_locale
from rest_framework.test import APIClient

from config.catalogues import LOCALE
from tests import prose

TRANSLATED = [code for code, _ in settings.LANGUAGES if code != "en"]
PLACEHOLDER = re.compile(r"\{\w*|%\(\w+\)\w|%[sd]")


@pytest.fixture(scope="module")
def wanted():
    return prose.messages()


def catalogue_of(language):
    path = LOCALE / to_locale(language) / "LC_MESSAGES" / "django.po"
    if not path.exists():
        return path, {}
    with path.open("rb") as source:
        entries = [
            each for each in read_po(source, abort_invalid=True) if each.id and not each.fuzzy
        ]
    return path, {
        (each.context, each.id[0] if each.pluralizable else each.id): (
            each.string if each.pluralizable else (each.string,)
        )
        for each in entries
    }


def as_entries(keys):
    return "\n".join(
        (f'msgctxt "{context}"\n' if context else "")
        + f'msgid {json.dumps(english, ensure_ascii=False)}\nmsgstr ""\n'
        for context, english in sorted(keys, key=str)
    )


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_language_has_every_message_and_no_other(language, wanted):
    path, catalogue = catalogue_of(language)
    faults = []
    if missing := wanted - {key for key, forms in catalogue.items() if all(forms)}:
        faults.append(f"Add to {path}, and translate:\n\n{as_entries(missing)}")
    if unused := catalogue.keys() - wanted:
        faults.append(f"Remove from {path}, since nothing says it:\n\n{as_entries(unused)}")
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_has_the_arguments_of_its_english(language):
    for (_, english), forms in catalogue_of(language)[1].items():
        for form in filter(None, forms):
            assert set(PLACEHOLDER.findall(form)) == set(PLACEHOLDER.findall(english)), form
            assert form.count("{") == form.count("}"), form


def test_no_sentence_for_a_player_bypasses_the_catalogue():
    bare = [
        f"{path}:{node.lineno} {ast.unparse(node)}"
        for path, tree in prose.sources()
        for node in prose.bare_sentences(path, tree)
    ]
    if bare:
        pytest.fail(
            'Write _("… {name}").format(name=…), or in the engine Phrase("… {name}", name=…). If '
            "only staff read it, add it to ENGLISH_ONLY in tests/prose.py.\n" + "\n".join(bare),
            pytrace=False,
        )


@pytest.mark.parametrize(
    ("source", "count"),
    [
        ('raise NotFound("There is no such thing.")', 1),
        ('raise NotFound(_(f"There is no {thing}."))', 1),
        ('raise line.error(f"holds {word}. {ADVICE}")', 1),
        ('raise NotFound(_("There is no {thing}.").format(thing=thing))', 0),
        ('name = CharField(help_text="For the reference.")', 0),
    ],
)
def test_a_bare_sentence_is_noticed(source, count):
    assert len(list(prose.bare_sentences("games/new.py", ast.parse(source)))) == count


@pytest.mark.django_db
@pytest.mark.parametrize("language", TRANSLATED)
def test_no_refusal_of_a_registration_is_left_in_english(language):
    def refusals(accepted):
        client, found = APIClient(headers={"Accept-Language": accepted}), set()
        for body in (
            {"username": "a", "password": "123", "email": "x"},
            {"username": "admin", "password": ""},
            {"username": "x" * 99, "email": []},
        ):
            errors = client.post("/api/v1/auth/register/", body).json()["errors"]
            found.update(*errors.values())
        return found

    english = refusals("en")
    assert len(english) >= 9
    assert english & refusals(language) == set()
