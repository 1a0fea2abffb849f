"""Where the spec, fixtures and adapters are: inside the wheel, or beside the source in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]

SPEC = _ROOT / "spec"
FIXTURES = _ROOT / "fixtures"
ADAPTERS = _ROOT / "conformance" / "adapters"


def holds(path: Path) -> bool:
    return any(map(path.is_relative_to, (SPEC, FIXTURES, ADAPTERS, _PACKAGE)))
