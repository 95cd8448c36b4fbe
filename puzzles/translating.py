"""The engine's phrases, and the titles and texts that we ship, in the active language."""

from typing import Any

from django.utils.translation import gettext, pgettext

from puzzles.engine.phrases import Phrase, phrase_of

CAMPAIGN, STARTER = "campaign", "starter"


def translate(said: str | Exception) -> str:
    """A phrase, or an error that holds one. Any other text is left as it is."""
    phrase = phrase_of(said) if isinstance(said, Exception) else said
    return str(translate_stored(stored(phrase)))


def stored(said: Any) -> Any:
    """A phrase as JSON, in no language yet."""
    if not isinstance(said, Phrase):
        return said
    return [said.template, {name: stored(value) for name, value in said.arguments.items()}]


def translate_stored(said: Any) -> Any:
    if not isinstance(said, list):
        return said
    template, arguments = said
    worded = {name: translate_stored(value) for name, value in arguments.items()}
    return gettext(template).format(**worded)


def shipped(kind: str, text: str) -> str:
    """It is looked up by its English, so a text that staff have changed stays as they wrote it."""
    return text and pgettext(kind, text)
