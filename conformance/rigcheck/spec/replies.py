"""What the scripted model can put in a reply, how the reply travels, and how its provider behaves."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from rigcheck.fields import Model, OneOrMore, text_means
from rigcheck.jsonpath import Path
from rigcheck.spec.matchers.records import RecordPattern
from rigcheck.wording import TYPO, nearest

Point = Literal["start", "middle", "end"]
FINISHES = ("normal", "length", "content_filter")
_HeaderName = Annotated[str, Field(pattern=r"^[A-Za-z0-9-]+$")]
_HeaderValue = Annotated[str, Field(pattern=r"^[ -~]*$")]


class Thought(Model):
    """A piece of the model's reasoning."""

    text: str = ""
    signature: str = ""
    """Vouches for the text. Responses has none."""
    encrypted: str = ""
    """Reasoning that only the provider can read."""
    on_request: bool = False
    """On Responses, send `encrypted` only if the request's `include` asks for it."""

    @model_validator(mode="after")
    def _holds_something(self) -> Self:
        if not (self.text or self.signature or self.encrypted):
            raise ValueError("a thought needs text, a signature or encrypted")
        return self


Thoughts = OneOrMore[Annotated[Thought, text_means("text")]]


class Usage(Model):
    """The tokens that a reply reports. Large numbers set off an agent's compaction."""

    input: NonNegativeInt = 10
    cached: NonNegativeInt = 0
    """How many of the input's came from the provider's cache."""
    output: NonNegativeInt = 5

    @model_validator(mode="after")
    def _cached_is_a_part(self) -> Self:
        if self.cached > self.input:
            raise ValueError("cached is a part of input, so it cannot be more")
        return self


class Rewrite(Model):
    """One edit to each event of a stream, or to the body of a reply that is not streamed."""

    where: RecordPattern = {}
    """Only the events that have, at each of these paths, such a value."""
    at: Path | None = None
    """The field to edit. Without it, the whole event."""
    set: Any = None
    """Replace the value, where there is one. In the new value, the text `$` stands for the old."""
    add: Any = None
    """Give the field this value, where it is absent. Without `at`, send this before the event."""
    then: Any = None
    """Send this after the event."""
    carry: Literal[True] | None = None
    """Where the field is absent, give it the value that it last had."""
    rename: str | None = None
    remove: Literal[True] | None = None
    repeat: Literal[True] | None = None
    """Send the event, or the item of a list, twice."""

    @property
    def edit(self) -> str:
        return self._edits()[0]

    def _edits(self) -> list[str]:
        values = self.model_fields_set & {"set", "add", "then"}  # null is a value too
        return [*values, *self.given("carry", "rename", "remove", "repeat")]

    @model_validator(mode="after")
    def _one_edit(self) -> Self:
        if len(self._edits()) != 1:
            raise ValueError(
                "a rewrite needs exactly one of set, add, then, carry, rename, remove and repeat"
            )
        if self.edit in ("rename", "carry") and not self.at:
            raise ValueError(f"{self.edit} needs at")
        if self.edit == "then" and self.at:
            raise ValueError("then sends a whole event, so it takes no at")
        return self


class Delivery(Model):
    """How a reply travels."""

    status: Annotated[int, Field(ge=400, le=599)] | None = None
    """Answer with this HTTP error instead."""
    message: str = "scripted failure"
    """The text of an HTTP error or an error event."""
    code: str | None = None
    """The error's code, such as `insufficient_quota`. On Messages it is the error's type."""
    body: str | dict[str, Any] | list[Any] | None = None
    """Answer with this text or JSON instead. The status is 200, unless `status` gives another."""
    headers: dict[_HeaderName, _HeaderValue] = {}
    retry_at: PositiveFloat | None = None
    """Add `Retry-After` as a date, at least this many seconds ahead."""
    hold: Point | None = None
    """Stop here until a `release` step."""
    drop: Point | None = None
    drop_as: Literal["cut", "eof", "error"] = "cut"
    """Cut the connection, end the body cleanly, or send the wire's error event."""
    finish: str = "normal"
    """`normal`, `length` and `content_filter` go in each wire's spelling. Any other goes as it is."""
    usage: Usage = Usage()
    fragment: PositiveInt | None = None
    """Characters in each delta. By default each text goes in two."""
    packed: Literal["call", "reply"] | None = None
    """Each call comes whole, in one event. With `reply`, Chat Completions has one chunk for everything."""
    interleave: bool = False
    """Alternate the deltas of the calls, on wires that allow it."""
    split_bytes: PositiveInt | None = None
    """Bytes in each write to the socket."""
    framing: Literal["plain", "crlf", "comments", "no-space", "bom"] = "plain"
    rewrite: OneOrMore[Rewrite] = []
    """Edits, in order. If together they change nothing, the case is unsupported."""

    @model_validator(mode="after")
    def _no_misspelt_finish(self) -> Self:
        if self.finish not in FINISHES and (close := nearest(self.finish, FINISHES, TYPO)):
            raise ValueError(f"there is no finish {self.finish!r}; did you mean {close}?")
        return self

    @property
    def broken(self) -> bool:
        return self.replaced or bool(self.drop)

    @property
    def replaced(self) -> bool:
        """Nothing of the reply is sent."""
        return bool(self.status) or self.body is not None


class Conduct(Model):
    """How the provider treats each request."""

    strict: bool = False
    """Refuse, with status 400, a request that is not `valid`."""
    max_bytes: PositiveInt | None = None
    """Refuse a larger body, with the wire's error for a context that is too long."""
    room: PositiveInt | None = None
    """The same, counted from the size of the first request, since system prompts differ widely."""
    full: bool = False
    """The same for any body larger than the newest request's, since agents cut results to different sizes."""
    forbids: str | None = None
    """Refuse, with status 400, a request that holds this text."""
    tokens: PositiveInt | None = None
    """Every reply reports this many tokens of input, unless its `deliver` gives a usage."""
    summary: str | None = None
    """The answer to each request for a summary. With it, usage follows a request's size."""
