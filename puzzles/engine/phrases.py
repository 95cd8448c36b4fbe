"""The engine speaks English, in strings that remember how to be said in another language."""

from typing import Any, Self


class Phrase(str):
    """`template` is a message in config/locale. An argument may be a phrase, or an error of one."""

    template: str
    arguments: dict[str, Any]

    def __new__(cls, template: str, /, **arguments: Any) -> Self:
        phrase = super().__new__(cls, template.format(**arguments))
        phrase.template = template
        phrase.arguments = {name: _plain(value) for name, value in arguments.items()}
        return phrase

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.template,), self.arguments


def phrase_of(error: Exception) -> str:
    """What `str` gives, but still a phrase if it was one."""
    return error.args[0] if error.args and isinstance(error.args[0], Phrase) else str(error)


def _plain(value: Any) -> str | int:
    if isinstance(value, Exception):
        return phrase_of(value)
    return value if isinstance(value, Phrase | int) else str(value)
