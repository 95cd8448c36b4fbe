"""A logo is drawn anew as square PNGs, so nothing else that its file holds is ever served."""

import hashlib
from base64 import b64encode
from io import BytesIO

import imagesize
from django.core.exceptions import ValidationError
from resvg_py import svg_to_bytes

from config.website.models import Icon, Site

SIZES = (192, 512)
MAX_SIDE = 4096
SIGNATURES = {b"\x89PNG": "png", b"\xff\xd8": "jpeg", b"RIFF": "webp"}
UNREADABLE = "No picture could be read in this file. Use PNG, JPEG, WebP or SVG."


def icons_of(file: bytes) -> list[Icon]:
    kind = next((name for start, name in SIGNATURES.items() if file.startswith(start)), "svg+xml")
    # A small file can unpack to gigabytes.
    side = 0 if kind == "svg+xml" else max(imagesize.get(BytesIO(file)))
    if side < 0:
        raise ValidationError(UNREADABLE)
    if side > MAX_SIDE:
        raise ValidationError(f"A logo may be at most {MAX_SIDE} pixels wide and high.")
    # As an image within another, an SVG can refer to no file.
    source = f"data:image/{kind};base64,{b64encode(file).decode()}"
    drawn = {size: _square(size, source) for size in SIZES}
    if drawn[SIZES[0]] == _square(SIZES[0], ""):
        raise ValidationError(UNREADABLE)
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
