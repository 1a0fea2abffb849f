"""An image file as a result, if every provider would take it."""

import base64
import re
import zlib
from io import BytesIO
from pathlib import Path

import imagesize
import png

from minirig.bundled.files import reading
from minirig.core.errors import ToolError
from minirig.core.messages import ToolResult

LARGEST_FILE = 3_750_000  # 5 MB in base64
LONGEST_EDGE = 8000
_SIGNATURE = re.compile(
    rb"(?P<png>\x89PNG\r\n\x1a\n)|(?P<jpeg>\xff\xd8\xff)|(?P<gif>GIF8[79]a)|(?P<webp>RIFF....WEBP)", re.S
)
_ADVICE = "Save a smaller copy with a shell command, and read that."


def read_picture(file: Path, shown: str) -> ToolResult | None:
    """None if it is no image. Its bytes say what it is, whatever its name."""
    with reading(file, shown) as stream:
        data = stream.read(LARGEST_FILE + 1)
    if not (signature := _SIGNATURE.match(data)):
        return None
    kind = str(signature.lastgroup)
    if len(data) > LARGEST_FILE:
        raise ToolError(f"Cannot read {shown}: an image may have {LARGEST_FILE:,} bytes. {_ADVICE}")
    try:
        width, height = imagesize.get(BytesIO(data))
        too_wide = max(width, height) > LONGEST_EDGE
        whole = too_wide or (min(width, height) > 0 and _is_whole(kind, data))
    except Exception:  # the parsers raise errors of many types
        whole = False
    if not whole:
        raise ToolError(f"Cannot read {shown}: it is a damaged {kind.upper()} image")
    if too_wide:
        raise ToolError(f"Cannot read {shown}: an image may have {LONGEST_EDGE:,} pixels a side. {_ADVICE}")
    url = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return ToolResult(f"{shown} is a {kind.upper()} image of {width} x {height} pixels.", images=(url,))


def _is_whole(kind: str, data: bytes) -> bool:
    """It finds a file that was cut short. The provider's refusal finds the rest."""
    if kind == "png":
        return _inflates(b"".join(body for name, body in png.Reader(bytes=data).chunks() if name == b"IDAT"))
    if kind == "jpeg":
        _, scan, after = data.rpartition(b"\xff\xda")
        return bool(scan) and b"\xff\xd9" in after
    if kind == "gif":
        return data.rstrip(b"\0\r\n").endswith(b"\0;")
    return int.from_bytes(data[4:8], "little") <= len(data) - 8


def _inflates(packed: bytes) -> bool:
    """A megabyte at a time, since a small file can hold a great many pixels."""
    stream = zlib.decompressobj()
    while stream.decompress(packed, 1 << 20) and not stream.eof:
        packed = stream.unconsumed_tail
    return stream.eof
