"""What a username may be, and when two are the same."""

import re
import unicodedata

from django.core.exceptions import ValidationError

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


def validate_name(name: str) -> None:
    if not MIN_LENGTH <= len(name) <= MAX_LENGTH:
        raise ValidationError(f"A name has {MIN_LENGTH} to {MAX_LENGTH} characters.")
    if not name[0].isalnum() or INVISIBLE.search(name) or not all(map(_is_allowed, name)):
        raise ValidationError("Use letters, digits, '_', '.' and '-', and begin with no sign.")


def _is_allowed(character: str) -> bool:
    return character in "_.-" or unicodedata.category(character)[0] in "LMN"
