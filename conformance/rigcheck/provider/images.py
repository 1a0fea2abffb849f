"""What an inline image turns out to be, once decoded."""

import base64
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO

# A few bytes can declare gigabytes of pixels. Beyond this, only the file's structure is checked.
MOST_PIXELS_DECODED = 64_000_000


@dataclass(frozen=True)
class Picture:
    media_type: str
    longest_edge: int


@lru_cache(maxsize=64)  # each request brings the same images again
def decode(encoded: str) -> Picture | None:
    """None unless it is a whole PNG, JPEG, GIF or WebP file in base64."""
    from PIL.GifImagePlugin import GifImageFile
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile
    from PIL.WebPImagePlugin import WebPImageFile

    # Not Image.open, which refuses a large image that a provider would scale down.
    for reader in (PngImageFile, JpegImageFile, GifImageFile, WebPImageFile):
        # Damaged files raise errors of many unrelated types.
        with suppress(Exception), reader(BytesIO(base64.b64decode(encoded))) as image:
            if image.width * image.height <= MOST_PIXELS_DECODED:
                image.load()
            else:
                image.verify()
            return Picture(f"image/{str(reader.format).lower()}", max(image.size))
    return None
