"""Every language has the messages that English has, with the same arguments and tags."""

import re

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from harness.environment import ROOT

SITE, COACH = ROOT / "frontend" / "messages", ROOT / "puzzles" / "messages"
LANGUAGES = sorted({path.name for folder in (SITE, COACH) for path in folder.iterdir()} - {"en"})


class Parts(Visitor):
    """The arguments and tags of a message, with those of the messages that it refers to."""

    def __init__(self, message, catalogue):
        self.written, self.chosen_by, self.referred = set(), set(), set()
        self._catalogue = catalogue
        self.visit(message.value)

    def visit_SelectExpression(self, node):
        if isinstance(node.selector, ast.VariableReference):
            self.chosen_by.add(f"${node.selector.id.name}")
        else:
            self.visit(node.selector)
        self.visit(node.variants)

    def visit_VariableReference(self, node):
        self.written.add(f"${node.id.name}")

    def visit_MessageReference(self, node):
        self.referred.add(node.id.name)
        self.visit(self._catalogue[node.id.name].value)

    def visit_TextElement(self, node):
        self.written.update(re.findall(r"</?\w+/?>", node.value))

    @property
    def used(self):
        return self.written | self.chosen_by


def messages_in(folder):
    """Terms, and messages named after the language, are left out: they are its own grammar."""
    files, catalogue = {}, {}
    for path in folder.rglob("*.ftl"):
        for entry in FluentParser().parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), f"{path}: {entry.content}"
            if isinstance(entry, ast.Message):
                files[entry.id.name], catalogue[entry.id.name] = path.relative_to(folder), entry
    parts = {name: Parts(message, catalogue) for name, message in catalogue.items()}
    grammar = {name for name in parts if name.startswith(f"{folder.name.split('-')[0]}-")}
    assert grammar <= {name for each in parts.values() for name in each.referred}
    return {f"{files[name]} {name}": parts[name] for name in parts.keys() - grammar}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_site_matches_english(language):
    english, other = (
        {key: parts.used for key, parts in messages_in(SITE / each).items()}
        for each in ("en", language)
    )
    assert {key for key in english | other if english.get(key) != other.get(key)} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_coach_matches_english(language):
    """Each language agrees with what its grammar needs, but writes all that English writes."""
    english, other = messages_in(COACH / "en"), messages_in(COACH / language)
    assert english.keys() == other.keys()
    for key, parts in other.items():
        assert english[key].written <= parts.used, f"{key} leaves an argument out"
        assert parts.used <= english[key].used | {"$case"}, f"{key} has an unknown argument"
