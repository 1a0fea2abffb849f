"""Stage 4: one interface over the ways to host an agent."""

from rigcheck.drivers.base import Driver, Start
from rigcheck.drivers.headless import HeadlessDriver
from rigcheck.errors import Unsupported

__all__ = ["Driver", "Start", "start_driver"]

_DRIVERS: dict[str, type[Driver]] = {"headless": HeadlessDriver}


def start_driver(host: str, start: Start) -> Driver:
    if host not in _DRIVERS:
        raise Unsupported(f"rigcheck has no driver for the {host} host")
    return _DRIVERS[host](start)
