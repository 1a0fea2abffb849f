"""The matchers on files, as Python conditions."""

import os
from collections.abc import Iterator

from rigcheck.repro.condition import Condition, Subject, TextConditions
from rigcheck.repro.source import Code
from rigcheck.showing import show
from rigcheck.spec.expect import Expect
from rigcheck.spec.matchers.disk import FileCheck
from rigcheck.spec.matchers.text import Text


class DiskConditions(TextConditions):
    def path(self, name: str) -> str:
        located, workspace = self.run.directory.locate(name), self.draft.session.scratch.workspace
        return os.path.relpath(located, workspace) if located.is_relative_to(workspace) else str(located)

    def _expect_files(self, checks: dict[str, FileCheck], _: Expect) -> Iterator[Condition]:
        for name, check in checks.items():
            self._content = check.data()
            yield from self._each("file", check, Subject(self._of(self.path(name)), name))

    _content: bytes | None = None

    def _expect_other_files(self, _: str, expect: Expect) -> Iterator[Condition]:
        yield Condition(
            f"not {self._call('changes', *map(self.path, expect.files))}", "no other file changes"
        )

    def _file_text(self, _: str, seen: Subject) -> Iterator[Condition]:
        code = self._call("has_content", Code(seen.code), self._content)
        yield Condition(code, f"{seen.words} is {show(self._content or b'')}")

    _file_hex = _file_text

    def _state(self, seen: Subject, part: str, value: str, words: str) -> Condition:
        return Condition(f"saw({seen.code}, state({seen.code}){part}) == {value}", f"{seen.words} {words}")

    def _file_sha256(self, digest: str, seen: Subject) -> Iterator[Condition]:
        yield Condition(
            f"sha256_of({seen.code}) == {self._of(digest)}", f"{seen.words} has the SHA-256 {digest[:12]}"
        )

    def _file_mode(self, mode: str, seen: Subject) -> Iterator[Condition]:
        code = f'saw("mode", oct(state({seen.code}).mode)) == "{oct(int(mode, 8))}"'
        yield Condition(code, f"{seen.words} has the mode {mode}")

    def _file_symlink(self, target: str, seen: Subject) -> Iterator[Condition]:
        yield self._state(
            seen, "", f'("symlink", 0, os.fsencode({self._of(target)}))', f"is a link to {target}"
        )

    def _file_hardlink(self, other: str, seen: Subject) -> Iterator[Condition]:
        yield Condition(
            f"same_file({seen.code}, {self._of(self.path(other))})", f"{seen.words} is still {other} too"
        )

    def _file_directory(self, wanted: bool, seen: Subject) -> list[Condition]:
        return [self._state(seen, ".kind", '"directory"', "is a directory")] * wanted

    def _file_entries(self, names: list[str], seen: Subject) -> Iterator[Condition]:
        code = f"saw({seen.code}, sorted(os.listdir({seen.code}))) == {self._of(sorted(names))}"
        yield Condition(code, f"{seen.words} holds just {', '.join(names)}")

    def _file_absent(self, wanted: bool, seen: Subject) -> list[Condition]:
        return [self._state(seen, ".kind", '"nothing"', "does not exist")] * wanted

    def _file_unchanged(self, wanted: bool, seen: Subject) -> list[Condition]:
        return [Condition(f"unchanged({seen.code})", f"{seen.words} is unchanged")] * wanted

    def _file_has(self, check: Text, seen: Subject) -> Iterator[Condition]:
        if not check.contains:
            yield self._state(seen, ".kind", '"file"', "is a file")
        yield from self._each("text", check, Subject(f"text_in({seen.code})", seen.words))
