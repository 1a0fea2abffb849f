"""What each script defines for itself."""

from typing import Any

STARTUP_SECONDS = STEP_SECONDS = GRACE_SECONDS = SETTLE_SECONDS = PAUSE_SECONDS = 0.0
OWN_TOOLS: list[str] = []
NONCE = CASE = HELPER = CERTIFICATE = ERROR = ""
SUCCESS: dict[str, str] = {}
REFUSALS: list[str] = []
IGNORED: list[str] = []
RULES: list[Any] = []
MCP_SERVERS: dict[str, Any] = {}
SAYS: Any = None
INVALID: Any = None
TOO_LONG: Any = None
FORBIDDEN: Any = None
CALLS: Any = None
PLACES: dict[str, str] = {}
UNKNOWN_TOOLS: list[str] = []


def scenario() -> None: ...


def read_items(body: dict[str, Any]) -> Any: ...


def uses(name: str) -> bool:
    """`if uses(NAME):` is settled when the script is written: does it have this definition or feature?"""
    return True
