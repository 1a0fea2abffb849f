"""Stage 4: one interface over the ways to host an agent."""

import importlib

from rigcheck.drivers.base import Driver, Start

__all__ = ["Driver", "Start", "start_driver"]


def start_driver(host: str, start: Start) -> Driver:
    """Each host has a module of its name, loaded when first used."""
    module = importlib.import_module(f"rigcheck.drivers.{host}")
    driver: Driver = getattr(module, f"{host.capitalize()}Driver")(start)
    return driver
