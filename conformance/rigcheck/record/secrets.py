"""Keeps keys out of a recording."""

import os
import re
from collections.abc import Mapping

_SECRET_NAME = re.compile(r"(?i)(^|_)(api_?key|key|token|secret|password|passwd|credentials?)$")
_SHORTEST = 8
_SHORTEST_PART = 12
_SHAPES = [
    re.compile(pattern)
    for pattern in (
        r"""(?i)\b(?:authorization|(?:x-(?:goog-)?)?api-key)\\?["']?[ \t]*[:=][ \t]*\\?["']?"""
        r"(?:(?:bearer|basic|token) +(?=\w*[\d=-])|(?=[\w.~+/=-]*\d))([\w.~+/=-]{8,})(?![\w.~+/=(\[-])",
        r"(?i)\b(?:bearer|basic) +((?=[\w.~+/=-]*\d)[\w.~+/=-]{16,})",
        r"(?<![\w-])((?=[\w-]*\d)(?:sk-|[sr]k_live_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|AIza|hf_|gsk_)[\w-]{16,})",
        r"\b((?:AKIA|ASIA)[0-9A-Z]{16})\b",
        r"""(?:API_?KEY|SECRET|TOKEN|PASSWORD|ACCESS_KEY)=["']?((?=[\w+/=-]*\d)[\w+/=-]{12,})(?![\w+/=.(\[-])""",
        r"://[^\s/:@]{1,100}:(?![a-z_]+@)([^\s/@${<]{8,200})@",
    )
]
_PRIVATE_KEY = re.compile(r"PRIVATE KEY-----((?:[\w+/=\s]|\\n){1,10000})")


class Secrets:
    """Each is replaced by a text of its own length, so that the sizes which an agent reports stay true."""

    def __init__(self, key: str = "", environment: Mapping[str, str] = os.environ) -> None:
        self._stand_ins: dict[str, str] = {}
        # A local server takes a word such as `test`, which is no secret, and hiding it would spoil the files.
        self._key = "" if len(key) < _SHORTEST and (key.isalpha() or len(key) < 4) else key
        self.replaced = False
        self._learn(self._key)
        for name, value in environment.items():
            if _SECRET_NAME.search(name) and len(value) >= _SHORTEST_PART and not value.startswith("/"):
                self._learn(value.strip())

    def _learn(self, secret: str) -> None:
        if secret and secret not in self._stand_ins and "REDACTED" not in secret:
            stand_in = f"REDACTED{len(self._stand_ins) + 1}".ljust(len(secret), "x")
            self._stand_ins[secret] = stand_in[: len(secret)]

    def notice(self, text: str) -> None:
        """A secret that one text gives away by its shape is then hidden in all."""
        for shape in _SHAPES:
            for secret in shape.findall(text):
                self._learn(secret)
        for body in _PRIVATE_KEY.findall(text):
            for line in re.findall(r"[\w+/=]{16,}", body.replace("\\n", "\n")):
                self._learn(line)

    def hide(self, text: str) -> str:
        self.notice(text)
        before = text
        for secret in sorted(self._stand_ins, key=len, reverse=True):
            if len(secret) >= _SHORTEST:
                text = text.replace(secret, self._stand_ins[secret])
            else:
                text = re.sub(rf"\b{re.escape(secret)}\b", self._stand_ins[secret], text)
        text = self._without_parts(text)
        self.replaced |= text != before
        return text

    def _without_parts(self, text: str) -> str:
        """Of the provider's own key, also what a cut or a wrapped line has left."""
        key = self._key
        starts = range(len(key) - _SHORTEST_PART + 1)
        if not any(key[start : start + _SHORTEST_PART] in text for start in starts):
            return text
        for size in range(len(key), _SHORTEST_PART - 1, -1):
            for start in range(len(key) - size + 1):
                text = text.replace(key[start : start + size], self._stand_ins[key][start : start + size])
        return text

    def hide_in_bytes(self, data: bytes) -> bytes:
        if self._key:
            for encoding in ("utf-16-le", "utf-16-be"):
                data = data.replace(self._key.encode(encoding), self._stand_ins[self._key].encode(encoding))
        return self.hide(data.decode(errors="surrogateescape")).encode(errors="surrogateescape")
