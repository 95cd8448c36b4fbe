"""Finds the server's messages, and the sentences in its source that are not among them."""

import ast
import json
import re
from fnmatch import fnmatch

from harness.environment import ROOT
from puzzles.collections.campaign import DEFAULTS

APPS = ("accounts", "common", "config", "games", "leaderboards", "puzzles")
MARKERS = {"_", "gettext", "gettext_lazy", "gettext_noop", "ngettext", "Phrase"}
# Files, or names within them, whose words are for staff, operators and the API's reference.
ENGLISH_ONLY = [
    "*/admin.py",
    "*/admin/*",
    "*/management/*",
    "*/migrations/*",
    "accounts/api/authentication.py:CookieScheme",
    "accounts/models.py:ReservedName",
    "accounts/passwords.py:RevokeTokens",
    "config/addresses.py",
    "config/api/document.py",
    "config/api/middleware.py:guard_pages",
    "config/api/pagination.py:page_size_*",
    "config/api/schema.py:RETRY_AFTER",
    "config/cli.py",
    "config/database/*",
    "config/jobs/*",
    "config/limits/counters.py",
    "config/limits/rates.py",
    "config/limits/throttles.py:refuse_page",
    "config/monitoring/*",
    "config/serving/address.py",
    "config/settings/*",
    "config/website/documents.py:NOT_BUILT",
    "config/website/logos.py",
    "games/api/responses/games.py:SYMBOLS",
    "games/designs/api/responses.py:AUTHORS_ONLY",
    "games/fairplay/addresses.py",
    "games/fairplay/signs.py",
    "puzzles/collections/*",
    "puzzles/curation.py",
    "puzzles/dailies/choosing.py",
    "puzzles/designs/publishing.py:add_to_collection",
    "puzzles/engine/campaign/*",
    "puzzles/engine/generation/generator.py",
    "puzzles/engine/generation/verification.py:_level_of",
    "puzzles/engine/generation/verification.py:admit",
    "puzzles/engine/notation/sketch.py",
    "puzzles/engine/rules/checker.py",
    "puzzles/engine/rules/proof.py",
    "puzzles/engine/variants/*:flaw",
    "puzzles/sharing.py",
]
# Django's and DRF's messages that we word ourselves, since their catalogues have gaps.
BORROWED = [
    "Ensure this field has no more than {max_length} characters.",
    "Ensure this field has at least {min_length} characters.",
    "Ensure this value is less than or equal to {max_value}.",
    "Ensure this value is greater than or equal to {min_value}.",
    "Enter a valid email address.",
    "You do not have permission to perform this action.",
    "Must be a valid boolean.",
    "Must be a valid UUID.",
    "Not a valid string.",
    "Request was throttled.",
    "Expected available in {wait} second.",
    "Expected available in {wait} seconds.",
    "This password is too short. It must contain at least %d character.",
]
ENGLISH_CALLS = re.compile(r"re\.|logger\.|OpenApi|extend_schema|CommandError|ImproperlyConfigured")
ENGLISH_KEYWORDS = {"help_text", "description", "summary"}
SENTENCE = re.compile(r"[a-z]{2}.* .*[.?!]( \{\})?\s*$", re.DOTALL)


def sources():
    for app in APPS:
        for path in sorted((ROOT / app).rglob("*.py")):
            yield path.relative_to(ROOT).as_posix(), ast.parse(path.read_text(encoding="utf-8"))


def is_marked(node):
    return isinstance(node, ast.Call) and ast.unparse(node.func) in MARKERS


def messages():
    """Each as (context, English). A message with a plural is named by its singular."""
    found = {
        (None, node.args[0].value)
        for _, tree in sources()
        for node in ast.walk(tree)
        if is_marked(node) and isinstance(node.args[0], ast.Constant)
    }
    found |= {(None, english) for english in BORROWED}
    for stage in _data("puzzles/engine/campaign/boards.json"):
        found |= {("campaign", stage[part]) for part in ("chapter", "title", "sentence")}
    found |= {("campaign", DEFAULTS[part]) for part in ("title", "description")}
    return found | {("starter", title) for title in _data("puzzles/designs/starters.json")}


def _data(path):
    return json.loads((ROOT / path).read_text(encoding="utf-8"))


def bare_sentences(path, node):
    """The strings under a node that read as sentences, and that no catalogue can translate."""
    if _is_english_only(path, node):
        return
    children = list(ast.iter_child_nodes(node))
    if is_marked(node):
        children = [each for each in children if each not in node.args or _is_built(each)]
    elif isinstance(node, ast.JoinedStr | ast.Constant):
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        text = "".join(
            str(each.value) if isinstance(each, ast.Constant) else "{}" for each in parts
        )
        if SENTENCE.search(text):
            yield node
        return
    for child in children:
        yield from bare_sentences(path, child)


def _is_built(node):
    return not isinstance(node, ast.Constant)


def _is_english_only(path, node):
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assert():
            return True
        case ast.keyword(arg=name):
            return name in ENGLISH_KEYWORDS
        case ast.Call(func=called):
            return bool(ENGLISH_CALLS.match(ast.unparse(called)))
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.Assign([ast.Name(name)]):
            path = f"{path}:{name}"
        case ast.Module():
            pass
        case _:
            return False
    return any(fnmatch(path, pattern) for pattern in ENGLISH_ONLY)
