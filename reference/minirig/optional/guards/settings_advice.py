"""Warns of settings that cannot have the effect that their writer meant. It refuses none."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from minirig.bundled import DEFAULTS
from minirig.config.jsonfile import Json, Keys, home, place_of
from minirig.config.settings_check import SHAPE, nearest_key
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.optional import OPTIONAL

_KINDS = {
    bool: "true or false",
    int: "a number",
    float: "a number",
    str: "text",
    list: "a list",
    dict: "an object",
}
_NO_EFFECT = "unknown key, so it has no effect"
_ONLY_AT_HOME = "has no effect here; an address is read from ~/.minirig/settings.json or its variable"


@extension("settings_advice")
def setup(rig: Rig) -> None:
    @rig.after_load
    def advise(ctx: Context, _: Rig) -> None:
        for path, data in rig.all_settings.files.items():
            for keys, problem in _problems(ctx, path, data):
                ctx.notify(f"{place_of(path, keys)}: {problem}", "warning")


def _problems(ctx: Context, path: Path | None, data: Json) -> Iterator[tuple[Keys, str]]:
    loaded = ctx.registered("extension")
    declared = {name: keys for name, (_, keys) in loaded.items()}
    # An extension of the user's may read keys that it never declared. Ours declare all of theirs.
    open_ended = {name for name, (each, _) in loaded.items() if not _is_ours(each.setup)}
    known = {name: dict.fromkeys(keys) for name, keys in declared.items() if keys} | SHAPE
    is_own_file = path == home() / "settings.json"
    for name, section in data.items():
        if name == "providers":
            yield from _providers(ctx, section) if is_own_file else [((name,), _ONLY_AT_HOME)]
        elif name == "extensions":
            yield from _disabled(section.get("disabled", ()))
        elif name == "limits" or name in loaded:
            for key, value in section.items() if isinstance(section, dict) else ():
                if key in declared.get(name, ()):
                    yield from _mistyped((name, key), value, declared[name][key])
                elif key in SHAPE.get(name, ()):
                    continue
                elif close := _near_miss(key, {*declared.get(name, ()), *SHAPE.get(name, ())}):
                    yield (name, key), f"{_NO_EFFECT}; did you mean {close}?"
                elif name not in open_ended:
                    yield (name, key), f"{_NO_EFFECT}; the nearest is {nearest_key((name, key), known)}"
        elif name not in SHAPE and name not in OPTIONAL and name not in (each.name for each in DEFAULTS):
            inner = list(section) if isinstance(section, dict) else []
            if stray := [key for key in inner if key in SHAPE["limits"]]:
                yield (name, stray[0]), f"no loaded extension has this name; did you mean limits.{stray[0]}?"
            elif close := _near_miss(name, {*known, *loaded, *OPTIONAL}):
                yield (name,), f"{_NO_EFFECT}; did you mean {close}?"
            elif inner and not is_own_file:  # that one may hold the settings of another project's extension
                nearest = nearest_key((name, inner[0]), known)
                yield (name,), f"no loaded extension has this name; the nearest key is {nearest}"


def _is_ours(function: object) -> bool:
    return getattr(function, "__module__", "").startswith("minirig.")


def _mistyped(keys: Keys, value: object, default: object) -> Iterator[tuple[Keys, str]]:
    wanted, given = _KINDS.get(type(default)), _KINDS.get(type(value))
    if wanted and given and wanted != given:
        yield keys, f"should be {wanted}, as its default is"


def _disabled(names: Collection[str]) -> Iterator[tuple[Keys, str]]:
    known = {*(each.name for each in DEFAULTS), *OPTIONAL}
    for name in sorted(set(names) - known):
        advice = f"; did you mean {close}?" if (close := _near_miss(name, known)) else ""
        yield ("extensions", "disabled"), f"names no bundled extension: {name}{advice}"


def _providers(ctx: Context, section: Mapping[str, Any]) -> Iterator[tuple[Keys, str]]:
    providers = ctx.registered("provider")
    for name, values in section.items():
        if name in providers:
            fields = [each.name for each in providers[name].fields if not each.secret]
            for key in sorted(values.keys() - set(fields)):
                yield (
                    ("providers", name, key),
                    f"{_NO_EFFECT}; {name} takes {', '.join(fields) or 'none'} here",
                )
        elif close := _near_miss(name, providers):
            yield ("providers", name), f"{_NO_EFFECT}; did you mean {close}?"


def _near_miss(key: str, known: Collection[str]) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(key, known, n=1, cutoff=0.75)), None)


def misspelt_keys(path: Path, data: Json, declared: Mapping[str, Collection[str]]) -> Iterator[str]:
    """Only the near misses, for a caller that has no session."""
    sections = [((), data, {*SHAPE, *declared})]
    sections += [((name,), data.get(name, {}), set(keys)) for name, keys in declared.items()]  # type: ignore[misc]
    for at, given, known in sections:
        for key in given:
            if key not in known and (close := _near_miss(key, known)):
                yield f"{place_of(path, (*at, key))}: {_NO_EFFECT}; did you mean {close}?"
