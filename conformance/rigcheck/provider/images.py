"""What an inline image turns out to be."""

import base64
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO

# A few bytes can declare gigabytes of pixels. Beyond this, only a PNG's checksums are checked.
MOST_PIXELS_DECODED = 1_000_000


@dataclass(frozen=True)
class Picture:
    media_type: str
    longest_edge: int


def _png_is_whole(data: bytes, pixels: int) -> bool:
    import png

    chunks = [kind for kind, _ in png.Reader(bytes=data).chunks()]
    if pixels <= MOST_PIXELS_DECODED:
        deque(png.Reader(bytes=data).read()[2], maxlen=0)
    return b"IDAT" in chunks


def _jpeg_is_whole(data: bytes, _: int) -> bool:
    """Its last scan is followed by the end marker."""
    return 0 < data.rfind(b"\xff\xda") < data.rfind(b"\xff\xd9")


def _gif_is_whole(data: bytes, _: int) -> bool:
    """A block follows the colour table, and the trailer follows that."""
    blocks = data[13 + (6 << (data[10] & 7) if data[10] & 0x80 else 0) :]
    return blocks.startswith((b"!", b",")) and b"\0;" in blocks


def _webp_is_whole(data: bytes, _: int) -> bool:
    return data[8:12] == b"WEBP" and len(data) >= 8 + int.from_bytes(data[4:8], "little")


# Only a PNG's pixels are decoded: a library for the others would be a sixth of the whole install.
_FORMATS: dict[bytes, tuple[str, Callable[[bytes, int], bool]]] = {
    b"\x89PNG\r\n\x1a\n": ("image/png", _png_is_whole),
    b"\xff\xd8\xff": ("image/jpeg", _jpeg_is_whole),
    b"GIF8": ("image/gif", _gif_is_whole),
    b"RIFF": ("image/webp", _webp_is_whole),
}


@lru_cache(maxsize=64)  # each request brings the same images again
def decode(encoded: str) -> Picture | None:
    """None unless it is a whole PNG, JPEG, GIF or WebP file in base64."""
    import imagesize

    # Damaged files raise errors of many unrelated types.
    with suppress(Exception):
        data = base64.b64decode(encoded)
        media_type, is_whole = next(kind for start, kind in _FORMATS.items() if data.startswith(start))
        width, height = imagesize.get(BytesIO(data))
        if min(width, height) > 0 and is_whole(data, width * height):
            return Picture(media_type, max(width, height))
    return None
