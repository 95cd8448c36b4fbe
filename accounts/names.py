"""What a username may be, and when two are the same."""

import re
import unicodedata
from functools import cache

from confusable_homoglyphs.utils import load
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

GUEST_PREFIX = "guest-"
MIN_LENGTH = 2
MAX_LENGTH = 32

# Unicode classes these as letters or marks, yet they draw nothing.
INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


def name_key(name: str) -> str:
    """Equal for names that differ only in case or Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def name_look(name: str) -> str:
    """Equal for names that a reader could take for each other, such as Paul and PauI."""
    # Capitals have look-alikes of their own, so they are replaced before the case is dropped.
    drawn = unicodedata.normalize("NFKD", name).translate(_look_alikes())
    # Case does not count, and a capital i passes for an l.
    return drawn.casefold().translate(_look_alikes()).casefold().replace("i", "l")


def bare(name: str) -> str:
    """Without its accents and signs."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name)))


@cache
def _look_alikes() -> dict[int, str]:
    """From Unicode's list, which links each character with one that stands for its group."""
    mark = "\u200e"  # the list wraps right-to-left letters in it
    links = {
        key.strip(mark): [each["c"].strip(mark) for each in others]
        for key, others in load("confusables.json").items()
    }
    return {
        ord(key): min(key, others[0], key=lambda each: (-len(links[each]), -len(each), each))
        for key, others in links.items()
        if len(key) == 1 and len(others) == 1
    }


def validate_name(name: str) -> None:
    if not MIN_LENGTH <= len(name) <= MAX_LENGTH:
        raise ValidationError(
            _("A name has {least} to {most} characters.").format(least=MIN_LENGTH, most=MAX_LENGTH)
        )
    if not name[0].isalnum() or INVISIBLE.search(name) or not all(map(_is_allowed, name)):
        raise ValidationError(_("Use letters, digits, '_', '.' and '-', and begin with no sign."))


def _is_allowed(character: str) -> bool:
    return character in "_.-" or unicodedata.category(character)[0] in "LMN"
