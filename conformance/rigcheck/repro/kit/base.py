"""Verdicts, places and checks."""

import base64
import os
import shutil
import tempfile
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from rigcheck.repro.kit.given import uses

T = TypeVar("T")
ROOT = os.path.join(os.path.realpath(tempfile.gettempdir()), "repro-" + uuid.uuid4().hex[:11])
HOME = ROOT + "/home"
WORKSPACE = ROOT + "/workspace"
SEEN: dict[str, str] = {}  # what the current check has looked at


class Breach(Exception):
    """The fault shows."""

    def __init__(self, subject: str, expected: str, seen: str) -> None:
        super().__init__(f"{subject}\n  expected: {expected}\n  seen:     {seen}")
        if uses("passes"):
            self.subject, self.seen = subject, seen


class CannotTry(Exception):
    """Nothing can be said about the fault."""


def show(value: object) -> str:
    text = repr(value).replace(ROOT, "...")
    return text if len(text) <= 400 else f"{text[:200]} [...] {text[-200:]}"


def difference(expected: Any, seen: Any) -> tuple[str, str]:
    start = max(0, len(os.path.commonprefix([expected, seen])) - 40)
    first, second = (
        f"{show(each[start : start + 120])} at offset {start} of {len(each)}" for each in (expected, seen)
    )
    return first, second


def saw(name: str, value: T) -> T:
    SEEN[name] = show(value)
    return value


def check(holds: object, expected: str) -> None:
    if not holds:
        raise Breach("a check failed", expected, "\n            ".join(map(": ".join, SEEN.items())))
    SEEN.clear()


def passes(judge: Callable[..., object], *args: Any, **options: Any) -> bool:
    try:
        judge(*args, **options)
    except Breach as breach:
        SEEN[breach.subject] = breach.seen
        return False
    return True


def holds(condition: Callable[[], object]) -> bool:
    try:
        return bool(condition())
    except Breach as breach:
        SEEN["also"] = " ".join(str(breach).split())
        return False


def require_feature(name: str, sign: Callable[[], object]) -> None:
    if not holds(sign):
        raise CannotTry(f"the agent showed no sign of {name}")


def require_program(name: str) -> None:
    if not shutil.which(name):
        raise CannotTry(f"{name} is not on PATH")


@contextmanager
def preparing(what: str) -> Iterator[None]:
    """A failure in here is not the fault that this script is about."""
    try:
        yield
    except Breach as breach:
        raise CannotTry(f"{what} did not work: {breach}") from None


def decode(image: str) -> bool:
    """Whether it begins as a PNG, JPEG, GIF or WebP does. The standard library cannot tell more."""
    return base64.b64decode(image[:16]).startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF"))
