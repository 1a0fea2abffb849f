"""The directories and the environment of one launch."""

import os
import sys
import tempfile
import uuid
from pathlib import Path

from rigcheck.drivers.warden import remove_tree
from rigcheck.errors import CannotTry

_LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"  # which older versions of macOS lack


class Scratch:
    def __init__(self) -> None:
        self.root = Path(tempfile.mkdtemp(prefix="rigcheck-")).resolve()
        # Siblings: some agents behave differently when their home lies under the temp directory.
        self.home, self.workspace, self.tmp = (self.root / name for name in ("home", "workspace", "tmp"))
        for directory in (self.home, self.workspace, self.tmp):
            directory.mkdir()
        self.tokens: list[str] = []
        """To use next, in place of random ones."""

    def new_token(self) -> str:
        """Names a case's directory and marks. It has a digit, so it never counts as a word of the agent's."""
        return self.tokens.pop(0) if self.tokens else f"c0{uuid.uuid4().hex[:6]}"

    def environment(self) -> dict[str, str]:
        """Of the caller's variables only PATH, so that their keys never reach the agent."""
        path = os.pathsep.join(map(os.path.abspath, os.get_exec_path()))
        return {"PATH": path, "HOME": str(self.home), "TMPDIR": str(self.tmp), "LANG": _LOCALE}

    def confine(self, path: Path) -> Path:
        """`path` without dots, or an error if it lies outside. A link at its end is not followed."""
        path = Path(os.path.normpath(path))
        if not path.parent.resolve().is_relative_to(self.root):
            raise CannotTry(
                f"{path} is outside the scratch directory", hint="use ${{ home }} or ${{ workspace }}"
            )
        return path

    def remove(self) -> None:
        remove_tree(str(self.root))
