"""Turns a take, and its rehearsal, into the data of a case."""

import hashlib
import json
import math
import re
from dataclasses import dataclass, field, replace
from typing import Any

from rigcheck.filestate import FileState
from rigcheck.provider.neutral import Json, ToolCall
from rigcheck.record.rehearsal import handles, swap
from rigcheck.record.secrets import Secrets
from rigcheck.record.take import Take, Turn
from rigcheck.record.varying import CLOSE, OPEN, WORD, common, without_moments
from rigcheck.record.workspace import Tree
from rigcheck.spec.matchers.wildcards import IN_A_LINE, LINES

MOST_FILES_IN_A_STEP = 100
_SHORT_FILE, _MOST_LINES = 300, 500
_QUICK_SECONDS = 3
_NOTHING = FileState("nothing")
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")


def escaped(text: str) -> str:
    """As a spec must spell it, to mean just this."""
    return text.replace("${{", "${{ '${{' }}")


def _template(text: str) -> str:
    return escaped(text).replace(OPEN, "${{ ").replace(CLOSE, " }}")


def as_text(data: bytes) -> str | None:
    try:
        return None if b"\0" in data else data.decode()
    except UnicodeDecodeError:
        return None


@dataclass
class CaseWriter:
    take: Take
    again: Take | None
    """The rehearsal, which may have stopped short."""
    prompt: str
    workspace: Tree
    secrets: Secrets
    longest: int
    """Of a result or a file that is written out whole."""
    loosened: list[int] = field(default_factory=list)
    """The steps, from 1, at which the two runs differed."""

    def __post_init__(self) -> None:
        again = self.again or self.take
        self._handles = {f"id{number}": each for number, each in enumerate(handles(self.take, again), 1)}
        self._names, self._names_again = (
            {text: f"{OPEN}{name}{CLOSE}" for name, text in each.places.items()}
            for each in (self.take, again)
        )
        texts = (as_text(state.data) or "" for state in self.workspace.values())
        self._given = "\n".join([self.prompt, *texts])
        self._place = 0

    def steps(self) -> list[Json]:
        turns = self.take.turns
        used = {call.name for turn in turns for call in turn.heard.reply.calls} & turns[0].offered
        offers = {"request": {"offers": sorted(map(escaped, used))}} if used else {"requests": 1}
        steps: list[Json] = [{"until": "request", "expect": offers}]
        for place, turn in enumerate(turns):
            self._place = place
            steps.append(self._step(turn, self._second.turns[place]))
        return steps

    def _step(self, turn: Turn, other: Turn) -> Json:
        reply, is_last = turn.heard.reply, self._place == len(self.take.turns) - 1
        self._given += "\n".join(call.arguments for call in reply.calls)
        step: Json = {"say": _template(self._said(reply.text))} if reply.text or not reply.calls else {}
        if reply.calls:
            step["call"] = _one_or_more([self._call(call, turn) for call in reply.calls])
        else:
            step["until"] = "exit" if is_last and self.take.status is not None else "request"
        if turn.heard.finish != "normal":
            step["deliver"] = {"finish": turn.heard.finish}
        if turn.seconds > _QUICK_SECONDS:
            step["within"] = math.ceil(turn.seconds * 2)
        results = [self._result(*pair) for pair in zip(turn.results, other.results, strict=True)]
        expect: Json = {"results": results} if len(results) > 1 else {"result": results[0]} if results else {}
        expect |= self._files(turn, other, is_last=is_last)
        if step.get("until") == "exit":
            expect |= self._ending(reply.text)
        step |= {"expect": expect} if expect else {}
        captures = self._captures(turn, other)
        for name in captures:
            handle, bracketed = self._handles[name], f"{OPEN}got.{name}{CLOSE}"
            self._names[handle.recorded] = self._names_again[handle.rehearsed] = bracketed
        return step | ({"capture": captures} if captures else {})

    @property
    def _second(self) -> Take:
        """Where the rehearsal did not get this far, the take stands in for it."""
        return self.again if self.again and self._place < len(self.again.turns) else self.take

    def _said(self, text: str) -> str:
        return swap(self.secrets.hide(_HALF_A_PAIR.sub("\ufffd", text)), self._names)

    def _call(self, call: ToolCall, turn: Turn) -> Json:
        written: Json = {"tool": _template(self._said(call.name))}
        written |= {} if call.name in turn.offered else {"unknown": True}
        try:
            args = json.loads(call.arguments)
            if isinstance(args, dict) and _can_be_written(args):
                return written | {"args": self._arguments(args)}
        except (ValueError, RecursionError):
            pass
        return written | {"raw": _template(self._said(call.arguments))}

    def _arguments(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self._arguments(key): self._arguments(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [self._arguments(inner) for inner in value]
        if type(value) is int and str(value) in self._names:
            return _template(self._names[str(value)].replace(CLOSE, f" | int{CLOSE}"))
        return _template(self._said(value)) if isinstance(value, str) else value

    def _both(self, first: str, second: str) -> tuple[str, str]:
        """What a key in a replay would make differ is left open, since only the recording has it hidden."""
        first, second = (_HALF_A_PAIR.sub(IN_A_LINE, text) for text in (first, second))
        hidden, hidden_again = self.secrets.hide(first), self.secrets.hide(second)
        if hidden_again != second:
            hidden, hidden_again = common(hidden, first), common(hidden_again, second)
        names = self._names if self._second is self.take else self._names_again
        return swap(hidden, self._names), swap(hidden_again, names)

    def _likeness(self, first: str, second: str) -> tuple[str, bool]:
        """A text that both are like, and whether it is all that came."""
        exact, other = self._both(first, second)
        first, second = (without_moments(text, self._given) for text in (exact, other))
        if first != second:
            self._loosen()
        text = common(first, second)
        return text, text == exact and IN_A_LINE not in text

    def _loosen(self) -> None:
        if self._place + 1 not in self.loosened:
            self.loosened.append(self._place + 1)

    def _text_check(self, text: str, exact: bool) -> Json:
        if len(text) > self.longest:
            start, end = text[: self.longest // 2], text[-(self.longest // 2) :]
            # Not through a name or a wildcard.
            start = re.sub(rf"{OPEN}[^{CLOSE}]*\Z|\[\.*\Z", "", start)
            text, exact = start + LINES + re.sub(rf"\A[^{OPEN}]*?{CLOSE}|\A\.*\]", "", end), False
        return {"equals" if exact else "like": _template(text)}

    def _result(self, first: str, second: str) -> Json:
        return self._text_check(*self._likeness(first, second))

    def _files(self, turn: Turn, other: Turn, *, is_last: bool) -> Json:
        """Each step checks what it changed. The last checks all that the session did, in full."""
        starts = [self.take.turns[0], self._second.turns[0]]
        changed, changed_again = (
            _changes(each.before, each.after) | (_changes(start.before, each.after) if is_last else set())
            for each, start in zip((turn, other), starts, strict=True)
        )
        both = sorted(name for name in changed & changed_again if self._can_name(name))
        files = {}
        for name in both[:MOST_FILES_IN_A_STEP]:
            states = (turn.after.get(name, _NOTHING), other.after.get(name, _NOTHING))
            if check := self._file(*states, in_full=is_last):
                files[escaped(name)] = check
        complete = len(files) == len(changed | changed_again)
        if changed != changed_again:
            self._loosen()
        return ({"files": files} if files else {}) | ({"other_files": "unchanged"} if complete else {})

    def _can_name(self, name: str) -> bool:
        plain = name.isprintable() and not name.startswith("~/")
        return plain and self.secrets.hide(name) == name == without_moments(name, self._given)

    def _file(self, state: FileState, other: FileState, *, in_full: bool) -> Json | None:
        if state.kind != other.kind or state.kind not in ("nothing", "directory", "symlink", "file"):
            return None
        if state.kind in ("nothing", "directory"):
            return {"absent" if state.kind == "nothing" else "directory": True}
        text, other_text = as_text(state.data), as_text(other.data)
        if state.kind == "symlink":
            target, exact = self._likeness(text or IN_A_LINE, other_text or IN_A_LINE)
            return {"symlink": _template(target)} if exact else None
        mode = {"mode": f"{state.mode & 0o777:03o}"} if state.mode == other.mode <= 0o777 else {}
        digest = {"sha256": hashlib.sha256(state.data).hexdigest()}
        if text is None or other_text is None:
            if (
                state != replace(other, mode=state.mode)
                or self.secrets.hide_in_bytes(state.data) != state.data
            ):
                self._loosen()
                return mode or None
            return ({"hex": state.data.hex(" ")} if len(state.data) <= _SHORT_FILE else digest) | mode
        like, exact = self._likeness(text, other_text)
        if (
            exact
            and len(like) <= (self.longest if in_full else _SHORT_FILE)
            and like.count("\n") <= _MOST_LINES
        ):
            return {"text": _template(like)} | (mode if in_full else {})
        if like == text == other_text:
            return digest | (mode if in_full else {})
        return {"has": self._text_check(like, exact)} | (mode if in_full else {})

    def _ending(self, answer: str) -> Json:
        ending: Json = {"exit": self.take.status}
        lines = (line.strip() for line in answer.split("\n"))
        shown = (line for line in lines if line and line in self.take.output and line in self._second.output)
        if line := next(shown, None):
            ending["stdout"] = {"contains": _template(self._said(line))}
        return ending

    def _captures(self, turn: Turn, other: Turn) -> dict[str, str]:
        """By the words before it on its line, as far as both runs agree on them."""
        captures = {}
        for name, handle in self._handles.items():
            if handle.turn != self._place:
                continue
            pair = turn.results[-1], other.results[-1]
            start = re.search(rf"(?<![\w.:-]){re.escape(handle.recorded)}(?![.:-]*\w)", pair[0])
            before = self.secrets.hide(pair[0][: start.start()].rpartition("\n")[2]) if start else ""
            leads = [
                re.escape(before[-size:]).replace("\\ ", " ") for size in range(min(30, len(before)), 0, -1)
            ]
            for lead in [*leads, "(?m)^"]:
                found = (re.search(f"{lead}({WORD})", text) for text in pair)
                if [each and each[1] for each in found] == [handle.recorded, handle.rehearsed]:
                    captures[name] = escaped(f"(?#an id){lead}({WORD})")
                    break
        return captures


def _changes(before: Tree, after: Tree) -> set[str]:
    return {name for name in before.keys() | after.keys() if before.get(name) != after.get(name)}


def _one_or_more(items: list[Json]) -> Json | list[Json]:
    return items[0] if len(items) == 1 else items


def _can_be_written(value: Any, depth: int = 0) -> bool:
    """A spec would take some mappings for a loop or a condition, and has limits of its own."""
    if isinstance(value, dict):
        plain = value.keys() not in ({"for", "in", "do"}, {"if", "do"}) and "<<" not in value
        return plain and _can_be_written([*value, *value.values()], depth)
    if isinstance(value, list):
        return depth < 20 and all(_can_be_written(inner, depth + 1) for inner in value)
    return not (isinstance(value, str) and _HALF_A_PAIR.search(value))
