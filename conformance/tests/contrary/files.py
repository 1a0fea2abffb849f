"""The file tools."""

import os
import stat
import threading

from choices import STYLE, Declined

SAVING = threading.Lock()


def save(path, data):
    """By rename, so that a failure leaves the old file whole."""
    draft = os.path.join(os.path.dirname(path), f".draft-{os.urandom(6).hex()}")
    try:
        with open(draft, "xb") as stream:
            if os.path.exists(path):
                os.chmod(draft, stat.S_IMODE(os.stat(path).st_mode))
            stream.write(data)
        os.replace(draft, path)
    finally:
        if os.path.exists(draft):
            os.unlink(draft)


class Files:
    def __init__(self):
        self._known = {}

    def show(self, file, skip=0, take=None):
        path = _locate(file)
        data = self._known[path] = _load(path)
        if b"\0" in data:
            raise Declined("this looks like binary data")
        lines = _decode(data, "replace").removesuffix("\n").split("\n") if data else []
        if skip < 0 or (take is not None and take < 1):
            raise Declined("skip starts at 0, and take at 1")
        if STYLE.guards_files and skip + (take or 0) > len(lines):
            raise Declined(f"the range must lie within its {len(lines)} lines")
        window = lines[skip : skip + min(take or STYLE.window_lines, STYLE.window_lines)]
        shown = [_shorten(line) for line in window]
        if not STYLE.json_results:
            shown = [f"{number}| {line}" for number, line in enumerate(shown, skip)]
        facts = {"text": "\n".join(shown) if lines else "(nothing in it)"}
        if skip + len(window) < len(lines):
            facts["more"] = f"go on with skip={skip + len(window)}"
        return facts

    def put(self, file, body):
        with SAVING:
            path = _locate(file)
            existed = os.path.exists(path)
            if existed:
                self._current(path)
            elif not STYLE.guards_files:
                os.makedirs(os.path.dirname(path), exist_ok=True)
            self._store(path, body.encode())
        return {"outcome": "superseded" if existed else "brand new"}

    def swap(self, file, find, becomes, everywhere=False):
        with SAVING:
            path = _locate(file)
            data = self._current(path)
            old, new = find.encode(), becomes.encode()
            if data.count(b"\r\n") == data.count(b"\n") > 0:
                old, new = (text.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n") for text in (old, new))
            if not old or old not in data:
                raise Declined("(no matches)")
            if not everywhere and data.find(old) != data.rfind(old):
                raise Declined("it fits in several places; quote more, or set everywhere")
            self._store(path, data.replace(old, new))
        count = data.count(old)
        return {"outcome": "1 replacement" if count == 1 else f"{count} replacements"}

    def _current(self, path):
        """The content of a file that is about to change."""
        data = _load(path)
        if os.stat(path).st_nlink > 1:
            raise Declined("it has other names, which a save would part from it")
        if STYLE.guards_files and path not in self._known:
            raise Declined("look at it first")
        if STYLE.guards_files and self._known[path] != data:
            raise Declined("it is not as you last saw it; look again")
        return data

    def _store(self, path, data):
        if len(data) > STYLE.largest_file:
            raise Declined(f"that would be over {STYLE.largest_file} bytes")
        save(path, data)
        self._known[path] = data


def _locate(file):
    if STYLE.guards_files and not os.path.isabs(file):
        raise Declined("give the whole path, from /")
    if STYLE.guards_files and os.path.islink(file):
        raise Declined("that is a link; name its target")
    path = os.path.realpath(file)
    if os.path.islink(path):
        raise Declined("those links go round in a circle")
    return path


def _load(path):
    status = os.stat(path)
    if not stat.S_ISREG(status.st_mode):
        raise Declined("that is no ordinary file")
    if status.st_size > STYLE.largest_file:
        raise Declined(f"it is over {STYLE.largest_file} bytes; use a command")
    with open(path, "rb") as stream:
        data = stream.read()
    if STYLE.guards_files:
        _decode(data, "strict")
    return data


def _decode(data, errors):
    try:
        return data.decode("utf-8-sig", errors)
    except UnicodeDecodeError:
        raise Declined("only UTF-8 is handled") from None


def _shorten(line):
    extra = len(line) - STYLE.line_characters
    return f"{line[: STYLE.line_characters]} (and {extra} further characters)" if extra > 0 else line
