"""What `core` allows after each call of an example. It knows strings and bytes, and no agent.

Every call that changes a file may be refused. The example then ends, so there is one history to follow.
"""

import re
import shlex
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count

from rigcheck.explore.examples import REPEATED, Edit, Example, Name, Read, Shell, Text, Write
from rigcheck.explore.scenario import Data, Scenario

_MARK = re.compile(r"<\d+>")
_LONE_CR = re.compile(r"\r(?!\n)")
_WHOLE_UNICODE = {"result": {"never_matches": r"[\ud800-\udfff]"}}
# No harness cuts a result as short as this.
MODEST = 1500


@dataclass
class _File:
    name: str
    text: str
    encoding: str = "utf-8"
    mode: str | None = None
    link: str | None = None
    """A symbolic link to it, which the calls use."""
    twin: str | None = None
    """A hard link to it. `core` only advises that it follows."""
    known: bool = False
    """The model has seen it as it is, so an agent may answer a read with "unchanged"."""

    @property
    def path(self) -> str:
        return self.link or self.name

    @property
    def unicode(self) -> bool:
        return self.encoding.startswith("utf-8")

    def on_disk(self) -> Data:
        content: Data = {"text": self.text} | (
            {"encoding": self.encoding} if self.encoding != "utf-8" else {}
        )
        return (
            {self.name: content | ({"mode": self.mode} if self.mode else {})}
            | ({self.link: {"symlink": self.name}} if self.link else {})
            | ({self.twin: {"mode": self.mode}} if self.twin else {})
        )

    def alone_changed(self) -> Data:
        return {"files": self.on_disk(), "other_files": "unchanged"}


class CoreModel:
    def __init__(self, features: Collection[str], whole_lines: bool) -> None:
        self._features, self._whole_lines = features, whole_lines
        self._numbers = count(1)
        self._files: list[_File] = []
        self._over = False

    def scenario(self, example: Example) -> Scenario:
        scenario = Scenario()
        for each in example.files:
            text = self._text(each.text).encode(each.encoding, "ignore").decode(each.encoding)
            file = _File(self._name(each.name), text, each.encoding, each.mode)
            other = f"link{next(self._numbers)}.txt"
            file.link, file.twin = (other if each.link == kind else None for kind in ("symbolic", "hard"))
            self._files.append(file)
            scenario.files |= file.on_disk() | ({file.twin: {"hardlink": file.name}} if file.twin else {})
        for call in example.calls:
            if not self._over:
                verb = type(call.action).__name__.lower()
                step = getattr(self, f"_{verb}")(call.action, self._files[-1 - call.file % len(self._files)])
                # A long call in tiny pieces would take seconds.
                scenario.add(verb, **step, deliver=call.delivery if len(str(step["call"])) < MODEST else {})
        return scenario

    def _name(self, name: Name) -> str:
        directory = "" if name.directory is None else f"d{name.directory}d/"
        return f"{directory}{name.stem}{next(self._numbers)}.txt"

    def _text(self, text: Text) -> str:
        lines = [
            f"{line.before}<{next(self._numbers)}>{line.after}{line.ending or text.ending}"
            for line in text.lines
        ]
        whole = "".join(lines) + f"<{next(self._numbers)}>{text.long_last_line}"
        return whole if text.unended else whole + text.ending

    def _read(self, read: Read, file: _File) -> Data:
        arguments: Data = {"path": file.path}
        lines = file.text.removesuffix("\n").split("\n")
        shown = "\n".join(lines)
        if read.part and {"read.first_line", "read.lines"} <= set(self._features):
            first, length = read.part[0] % len(lines), read.part[1]
            if not _LONE_CR.search(file.text):  # which may or may not count as a line's end
                arguments |= {"first_line": first + 1, "lines": length}
                shown = "\n".join(lines[first : first + length])
        pieces = [line.rstrip() for line in shown.splitlines()] if file.unicode else _MARK.findall(shown)
        result = {
            "in_order": [piece for piece in pieces if 0 < len(piece) < MODEST],
            "lacks": [mark for mark in _MARK.findall(file.text) if mark not in shown],
        }
        checks: list[Data] = [{"other_files": "unchanged", **_WHOLE_UNICODE}]
        if any(result.values()) and file.encoding != "utf-16":
            usual = file.unicode and file.path[0].isdigit() and len(file.text) < MODEST and not file.known
            checks.append({"result": result, "or_refused": not usual or "\f" in file.text})
        file.known = True
        return {"call": {"read": arguments}, "expect": {"all_of": checks}}

    def _write(self, write: Write, file: _File) -> Data:
        content = self._text(write.text)
        if write.new_name:
            self._files.append(file := _File(self._name(write.new_name), content))
        outcomes = [replace(file, text=content, encoding="utf-8")]
        # An agent may keep the line endings, the BOM and the encoding of the file that it overwrites.
        endings = [] if write.new_name else ["\n", *(["\r\n"] if "\r" in file.text else [])]
        for text in (content, *(re.sub(r"\r?\n", ending, content) for ending in endings)):
            for encoding in ("utf-8", file.encoding):
                with suppress(UnicodeEncodeError):
                    text.encode(encoding)
                    if (outcome := replace(file, text=text, encoding=encoding)) not in outcomes:
                        outcomes.append(outcome)
        file.text, file.encoding = content, "utf-8"
        step = self._change({"write": {"path": file.path, "content": content}}, file)
        return self._ending_in_any(outcomes, step) if len(outcomes) > 1 else step

    def _edit(self, edit: Edit, file: _File) -> Data:
        old = self._old(edit, file)
        # How a newline or an é should be stored in a file of another style is the agent's to choose.
        new = ("" if "\r" in file.text else "\n").join(edit.new)
        new = new if file.unicode else new.encode("ascii", "ignore").decode()
        arguments: Data = {"path": file.path, "old": old, "new": new if new != old else f"{new}9"}
        if everywhere := edit.everywhere and "edit.replace_all" in self._features:
            arguments["replace_all"] = True
        if old not in file.text:
            file.known = True
            expect = {"other_files": "unchanged", "result": {"error": True}}
            return {"call": {"edit": arguments}, "expect": expect}
        before, _, after = file.text.partition(old)
        endings = set(re.findall(r"\r?\n", file.text))
        file.text = file.text.replace(old, arguments["new"], -1 if everywhere else 1)
        step = self._change({"edit": arguments}, file)
        texts = {file.text}
        if (own := re.match(r"\r?\n", after)) and not (everywhere and old in after):
            if self._whole_lines:  # a patch replaces the ending too, with any of those that the file mixes
                texts |= {before + arguments["new"] + ending + after[own.end() :] for ending in endings}
            if not arguments["new"] and before[-1:] in ("", "\n"):  # a line that is left empty may go
                texts.add(before + after[own.end() :])
        outcomes = [replace(file, text=text) for text in sorted(texts)]
        return self._ending_in_any(outcomes, step) if len(outcomes) > 1 else step

    def _old(self, edit: Edit, file: _File) -> str:
        marks = _MARK.findall(file.text)
        if edit.span == "absent" or not marks:
            return "77 88 99"
        if edit.span == "repeated" and REPEATED in file.text and not self._whole_lines:
            return REPEATED
        mark = marks[edit.line % len(marks)]
        more = r"(\n.*)?" if edit.span == "lines" and "\r" not in file.text else ""
        around = re.search(rf"(?<![^\r\n])[^\r\n]*{mark}[^\r\n]*{more}", file.text)
        assert around
        quotable = len(around[0]) < MODEST and (file.unicode or around[0].isascii())
        return around[0] if quotable and (edit.span != "mark" or self._whole_lines) else mark

    def _shell(self, shell: Shell, file: _File) -> Data:
        words = ["${{ act }}", "say=first"]
        times, unit = shell.output or (0, b"")
        words += [f"emit={times}:{unit.hex()}", "emit=1:0a"] if times else []
        words += ["say=last", "warn=error"]
        checks: list[Data] = [_WHOLE_UNICODE]
        if times * len(unit) < MODEST // 10 and unit not in (b"\xff", b"\0"):  # which may pass for binary
            in_order = ["${{ mark.first }}", "${{ mark.last }}"]
            checks.append({"result": {"in_order": in_order, "contains": "${{ mark.error }}"}})
        if shell.fails:
            checks.append({"any_of": [{"result": {"matches": r"\b173\b"}}, {"result": {"error": True}}]})
        step: Data = {"expect": {"other_files": "unchanged", "all_of": checks}}
        if shell.appends and file.encoding != "utf-16":
            mark = f"<{next(self._numbers)}>"
            words.append(shlex.quote(f"append={file.path}:{mark}"))
            file.text, file.known = f"{file.text}{mark}\n", False
            step = {"expect": file.alone_changed() | step["expect"] | {"or_refused": True}}
            step["last_if_refused"] = True
        return {"call": {"shell": " ".join(words + ["exit=0xad"] * shell.fails)}, **step}

    def _change(self, call: Data, file: _File) -> Data:
        file.known = True
        return {"call": call, "expect": file.alone_changed() | {"or_refused": True}, "last_if_refused": True}

    def _ending_in_any(self, outcomes: list[_File], step: Data) -> Data:
        self._over = True
        return step | {"expect": {"any_of": [each.alone_changed() for each in outcomes], "or_refused": True}}
