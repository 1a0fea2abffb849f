"""Stage 4: one interface over the ways to host an agent."""

from pkgutil import resolve_name

from rigcheck.drivers.base import Driver, Start
from rigcheck.spec.hosts import HOSTS

__all__ = ["Driver", "Start", "start_driver"]


def start_driver(host: str, start: Start) -> Driver:
    driver: Driver = resolve_name(HOSTS[host].driver)(start)
    return driver
