"""Compiles config/locale with Babel, so that nobody needs the gettext programs.

A checkout does so as it starts. The wheel's build does it once, and leaves the sources out.
"""

from io import BytesIO
from os import getpid
from pathlib import Path

LOCALE = Path(__file__).with_name("locale")


def compile_changed() -> None:
    for source in LOCALE.glob("*/LC_MESSAGES/*.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime <= source.stat().st_mtime:
            # Other processes may be starting too, and must not read half a file.
            partial = source.with_suffix(f".{getpid()}.mo")
            partial.write_bytes(_compiled(source))
            partial.replace(compiled)


def _compiled(source: Path) -> bytes:
    from babel.messages import mofile, pofile  # noqa: PLC0415 (slow to load, and seldom needed)

    with source.open("rb") as text:
        catalogue = pofile.read_po(text, abort_invalid=True)
    mofile.write_mo(binary := BytesIO(), catalogue)
    return binary.getvalue()
