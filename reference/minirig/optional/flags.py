"""The flags that neither `core` nor `rig` asks for, and the layer of settings that flags make."""

import argparse
import json
import os
from pathlib import Path
from typing import Any

from minirig.config.jsonfile import DEEPEST_NESTING, Json, private
from minirig.config.settings_check import check_settings
from minirig.core.calling import EXTENSION_ERRORS, described
from minirig.core.errors import ConfigError
from minirig.extending.rig import Extension
from minirig.extending.rigfile import run_rig_file
from minirig.optional import PRESETS


def add_to(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("experiments").add_argument
    add(
        "--set",
        metavar="KEY=VALUE",
        action="append",
        default=[],
        type=_assignment,
        help="a setting for this run, such as limits.output_bytes=5000",
    )
    add("--base-prompt", metavar="TEXT", help="begin the system message with this, in place of minirig's own")
    add("--log-requests", metavar="FILE", help="add each request and reply to FILE, as JSON Lines")
    add(
        "-e",
        "--extension",
        metavar="FILE",
        action="append",
        default=[],
        help="load this file's extensions too, as from a rig.py",
    )
    add("--preset", choices=PRESETS, help="take on another system's tools and guards")
    add(
        "--add-dir",
        metavar="DIR",
        action="append",
        default=[],
        type=_directory,
        help="a further root for the sandbox",
    )
    add("--input-json", action="store_true", help="take prompts and answers as lines of JSON, too")


def as_settings(options: argparse.Namespace) -> Json:
    settings: Json = {}
    for keys, value in options.set:
        _section(settings, keys[:-1])[keys[-1]] = value
    if options.base_prompt is not None:
        settings["base_prompt"] = options.base_prompt
    check_settings(None, settings)
    if options.disabled:
        _section(settings, ["extensions"]).setdefault("disabled", []).extend(options.disabled)
    _section(settings, ["sandbox"])["added"] = options.add_dir
    if options.log_requests is not None:
        _section(settings, ["extensions"]).setdefault("enabled", []).append("request_log")
        _section(settings, ["request_log"])["path"] = _writable(options.log_requests)
    return settings


def extensions(options: argparse.Namespace) -> list[Extension]:
    found = []
    for file in (Path(name).expanduser().absolute() for name in options.extension):
        if not file.is_file():
            raise ConfigError(f"--extension: no such file: {file}")
        try:
            found += (declared := run_rig_file(file))
        except EXTENSION_ERRORS as error:
            raise ConfigError(f"{file} failed to load: {described(error)}") from error
        if not declared:
            raise ConfigError(f"{file} declares no extension")
    return found


def _section(settings: Json, keys: list[str]) -> Json:
    for key in keys:
        settings = settings.setdefault(key, {})
        if not isinstance(settings, dict):
            raise ConfigError(f"--set gives {key} both a value and keys of its own")
    return settings


def _assignment(text: str) -> tuple[list[str], Any]:
    """The value is JSON, or else text."""
    name, equals, value = text.partition("=")
    keys = name.strip().split(".")
    if not (equals and all(keys) and len(keys) <= DEEPEST_NESTING):
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE, such as limits.output_bytes=5000")
    try:
        return keys, json.loads(value)
    except (ValueError, RecursionError):
        return keys, value


def _directory(text: str) -> str:
    if not os.path.isdir(text):
        raise argparse.ArgumentTypeError(f"no such directory: {text}")
    return os.path.realpath(text)


def _writable(text: str) -> str:
    """Found out now, and not after a run that was meant to be logged."""
    path = os.path.abspath(os.path.expanduser(text))
    try:
        open(path, "a", opener=private).close()
    except OSError as error:
        raise ConfigError(f"Cannot write {path}: {error.strerror}") from error
    return path
