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
JPEG_FRAMES = (0xC0, 0xC1, 0xC2)


def icons_of(file: bytes) -> list[Icon]:
    kind = next((name for start, name in SIGNATURES.items() if file.startswith(start)), "svg+xml")
    # A small file can unpack to gigabytes.
    if max(_sides(kind, file + bytes(32))) > MAX_SIDE:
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


def _sides(kind: str, file: bytes) -> tuple[int, ...]:
    """As its header gives them. The file is padded, so that a cut header can be read."""
    match kind, file[12:16]:
        case "png", _:
            return struct.unpack(">2I", file[16:24])
        case "webp", b"VP8X":
            return tuple(int.from_bytes(file[at : at + 3], "little") + 1 for at in (24, 27))
        case "webp", b"VP8L":
            bits = int.from_bytes(file[21:25], "little")
            return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        case "webp", _:
            return tuple(side & 0x3FFF for side in struct.unpack("<2H", file[26:30]))
        case "jpeg", _:
            at = 2
            while at + 9 <= len(file) and file[at] == 0xFF:
                marker, length, *sides = struct.unpack_from(">xBHx2H", file, at)
                if marker in JPEG_FRAMES:
                    return tuple(sides)
                at += 1 if marker == 0xFF else 2 + length
    return (0,)


def _square(size: int, source: str) -> bytes:
    box = f'width="{size}" height="{size}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {box}><image {box} href="{source}"/></svg>'
    return bytes(svg_to_bytes(svg))
