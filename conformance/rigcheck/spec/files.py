"""Files, as a case sets them up and as it expects to find them."""

import codecs
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from rigcheck.fields import Model, text_means
from rigcheck.spec.traits import Trait

LARGEST_CONTENT = 1_000_000_000
Mode = Annotated[str, Field(pattern=r"^0?[0-7]{3}$")]


def _known_encoding(name: str) -> str:
    try:
        return codecs.lookup(name).name
    except LookupError as error:
        raise ValueError(str(error)) from error


class Content(Model):
    text: str | None = None
    encoding: Annotated[str, AfterValidator(_known_encoding), Trait.QUALIFIER] = "utf-8"
    hex: Annotated[str, Field(pattern=r"^( *[0-9a-fA-F]{2})* *$")] | None = None
    times: Annotated[int, Field(ge=0, le=100_000_000), Trait.QUALIFIER] = 1
    """Repeat the content."""
    mode: Mode | None = None
    """Permission bits, in octal."""
    symlink: str | None = None
    """A symbolic link with this target."""
    hardlink: str | None = None
    """Another name for this file."""
    directory: bool = False

    @model_validator(mode="after")
    def _encodable(self) -> Self:
        if len(self.given("text", "hex")) > 1:
            raise ValueError("give text or hex, not both")
        once = len((self.text or "").encode(self.encoding)) + len(bytes.fromhex(self.hex or ""))
        if once * self.times > LARGEST_CONTENT:
            raise ValueError(f"a file may have {LARGEST_CONTENT:,} bytes at most")
        return self

    def data(self) -> bytes | None:
        if self.hex is not None:
            return bytes.fromhex(self.hex) * self.times
        return None if self.text is None else (self.text * self.times).encode(self.encoding)


class FileSetup(Content):
    fifo: bool = False
    absent: bool = False
    """Remove the file, or the empty directory."""
    same_mtime: bool = False
    """Keep the modification time that the file had."""


Files = dict[str, Annotated[FileSetup, text_means("text")]]
