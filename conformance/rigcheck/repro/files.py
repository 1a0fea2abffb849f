"""How a script makes a case's files."""

from collections.abc import Iterator

from rigcheck.repro.conditions import Conditions
from rigcheck.repro.draft import require_known
from rigcheck.repro.playable import FILE_KEYS
from rigcheck.spec.files import FileSetup


def making(name: str, setup: FileSetup, conditions: Conditions) -> Iterator[str]:
    require_known(setup, FILE_KEYS)
    source = conditions.draft.source
    call, path = source.call, source.of(name)
    yield from [f"old = os.stat({path})"] * setup.same_mtime
    if setup.absent:
        yield from [f"if os.path.isdir({path}) and not os.path.islink({path}):", f"    os.rmdir({path})"]
        yield f"Path(place({path})).unlink(missing_ok=True)"
    elif setup.symlink:
        yield call("os.symlink", setup.symlink, call("place", name))
    elif setup.hardlink:
        yield call("os.link", conditions.path(setup.hardlink), call("place", name))
    elif setup.directory or setup.fifo:
        yield f"os.mkfifo(place({path}))" if setup.fifo else f"os.makedirs(place({path}), exist_ok=True)"
    else:
        yield call("put", name, setup.data() or b"")
    yield from [f"os.chmod({path}, {oct(int(setup.mode or '0', 8))})"] * bool(setup.mode)
    yield from [f"os.utime({path}, ns=(old.st_atime_ns, old.st_mtime_ns))"] * setup.same_mtime
