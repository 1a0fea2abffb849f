"""The wires: the HTTP formats in which an agent can talk to the scripted model."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, WithJsonSchema


@dataclass(frozen=True)
class WireEntry:
    about: str
    module: str
    """Holds all else about the wire. `rigcheck.provider.wire.Wire` says what that is."""
    flags_errors: bool = False
    """A tool's result can be marked as an error."""
    escapes_separators: bool = False
    """Its server writes U+2028 and U+2029 as escapes, so a client may take either for the end of a line."""


WIRES: dict[str, WireEntry] = {
    "openai-chat": WireEntry(
        "OpenAI's Chat Completions, which most local servers speak too.", "rigcheck.provider.chat"
    ),
    "openai-responses": WireEntry("OpenAI's Responses.", "rigcheck.provider.responses"),
    "anthropic": WireEntry("Anthropic's Messages.", "rigcheck.provider.anthropic", flags_errors=True),
    "gemini": WireEntry(
        "Google's `generateContent`.", "rigcheck.provider.gemini", flags_errors=True, escapes_separators=True
    ),
}
DEFAULT_WIRE = next(iter(WIRES))


def wire_in(module: str) -> str:
    """The name of the wire that a module holds."""
    return {entry.module: name for name, entry in WIRES.items()}[module]


def _known(name: str) -> str:
    if name not in WIRES:
        raise ValueError(f"there is no wire {name!r}; the wires are {', '.join(WIRES)}")
    return name


WireName = Annotated[str, AfterValidator(_known), WithJsonSchema({"type": "string", "enum": list(WIRES)})]
