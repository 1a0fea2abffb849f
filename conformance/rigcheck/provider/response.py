"""The import path that version 0.1.0 gave to what is now in `delivery` and `wire`."""

from rigcheck.provider.delivery import Response, build, json_response
from rigcheck.provider.wire import MODULES as WIRES
from rigcheck.provider.wire import Wire

__all__ = ["WIRES", "Response", "Wire", "build", "json_response"]
