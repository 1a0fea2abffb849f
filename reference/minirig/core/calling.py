"""Calling a function that an extension supplied, and saying where it failed."""

import inspect
import sys
from collections.abc import Callable
from os.path import dirname
from traceback import walk_tb
from typing import Any

# What it may raise without taking the session down.
EXTENSION_ERRORS = (Exception, SystemExit)


async def invoke(function: Callable[..., Any], *args: Any) -> Any:
    """Call a function that may be plain or async."""
    result = function(*args)
    return await result if inspect.isawaitable(result) else result


def described(error: BaseException, function: object = None) -> str:
    """With the line of the extension's own code where it arose, or else that of the `function` called."""
    places = [(f.f_globals.get("__name__"), f.f_code.co_filename, n) for f, n in walk_tb(error.__traceback__)]
    if inspect.isfunction(function):
        code = function.__code__
        places.insert(0, (function.__module__, code.co_filename, code.co_firstlineno))
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((None, error.filename, error.lineno))
    ours = {"minirig", *sys.stdlib_module_names}
    theirs = [f"{file}:{line}" for module, file, line in places if str(module).partition(".")[0] not in ours]
    own = [each for each in theirs if dirname(each) == dirname(theirs[0])]  # not the libraries that it calls
    return f"{error} ({type(error).__name__} at {own[-1]})" if own else str(error)
