"""A logo is drawn anew as square PNGs, so nothing else that its file holds is ever served."""

import hashlib
import struct
from base64 import b64encode

from django.core.exceptions import ValidationError
from resvg_py import svg_to_bytes

from config.website.models import Icon, Site

SIZES = (192, 512)
MAX_SIDE = 4096
SIGNATURES = {b"\x89PNG": "png", b"\xff\xd8": "jpeg", b"RIFF": "webp"}


def icons_of(file: bytes) -> list[Icon]:
    kind = next((name for start, name in SIGNATURES.items() if file.startswith(start)), "svg+xml")
    # A small PNG can unpack to gigabytes.
    if kind == "png" and max(struct.unpack(">2I", file[16:24].ljust(8, b"\0"))) > MAX_SIDE:
        raise ValidationError(f"A logo may be at most {MAX_SIDE} pixels wide and high.")
    # As an image within another, an SVG can refer to no file.
    source = f"data:image/{kind};base64,{b64encode(file).decode()}"
    drawn = {size: _square(size, source) for size in SIZES}
    if drawn[SIZES[0]] == _square(SIZES[0], ""):
        raise ValidationError("No picture could be read in this file. Use PNG, JPEG, WebP or SVG.")
    return [Icon(size=size, png=b64encode(png).decode()) for size, png in drawn.items()]


def set_logo(site: Site, icons: list[Icon]) -> None:
    """With no icons, the site has Surefoot's own again."""
    Icon.objects.all().delete()
    Icon.objects.bulk_create(icons)
    site.logo_digest = hashlib.sha256(icons[-1].png.encode()).hexdigest()[:12] if icons else ""
    site.save(update_fields=["logo_digest"])


def _square(size: int, source: str) -> bytes:
    box = f'width="{size}" height="{size}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {box}><image {box} href="{source}"/></svg>'
    return bytes(svg_to_bytes(svg))
