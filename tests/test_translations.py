"""Every language has the messages that English has, with the same arguments and tags."""

import re

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from harness.environment import ROOT

CATALOGUES = [ROOT / "frontend" / "messages", ROOT / "puzzles" / "messages"]
LANGUAGES = sorted({path.name for folder in CATALOGUES for path in folder.iterdir()} - {"en"})


class Parts(Visitor):
    def __init__(self, message):
        self.found = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.found.add(f"${node.id.name}")

    def visit_TextElement(self, node):
        self.found.update(re.findall(r"</?\w+/?>", node.value))


def messages_in(folder):
    """Terms are left out: each language has those that its grammar needs."""
    messages = {}
    for path in folder.rglob("*.ftl"):
        for entry in FluentParser().parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), f"{path}: {entry.content}"
            if isinstance(entry, ast.Message):
                messages[f"{path.relative_to(folder)} {entry.id.name}"] = Parts(entry).found
    return messages


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("folder", CATALOGUES, ids=["site", "coach"])
def test_a_language_matches_english(folder, language):
    english, other = messages_in(folder / "en"), messages_in(folder / language)
    assert {key for key in english | other if english.get(key) != other.get(key)} == set()
