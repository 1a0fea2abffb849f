"""Calling a function that an extension supplied."""

import inspect
from collections.abc import Callable
from typing import Any

# What it may raise without taking the session down.
EXTENSION_ERRORS = (Exception, SystemExit)


async def invoke(function: Callable[..., Any], *args: Any) -> Any:
    """Call a function that may be plain or async."""
    result = function(*args)
    return await result if inspect.isawaitable(result) else result
