"""Rules of the form `tool(glob)` that allow, deny or ask, and that look at each part of a command."""

import re
from fnmatch import fnmatchcase
from typing import Annotated, Literal

from pydantic import Field

from minirig.core.errors import ToolError
from minirig.core.events import BeforeToolCall
from minirig.core.messages import ToolResult
from minirig.core.seams import Proceed
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.optional.guards.paths import CHANGING, changed_by, real_spellings, spellings
from minirig.optional.shared.guards import guard_setting, require_consent

_SEPARATOR = re.compile(r"[;&|\n(){}`]")
_HARMLESS_REDIRECT = re.compile(r"(?:(?<!\S)\d)?(?:>&\d|> ?/dev/null)(?![^\s;&|)`])")
_QUOTED = re.compile(r"""\\(.)|'([^']*)'?|"((?:\\.|[^"\\])*+)"?|(\$\{\w+\})""", re.S)
# With no expansion, comment or here-document, each quote is sure to mean what it seems to.
_PLAINLY_QUOTED = re.compile(r"""(?:[^'"\\$`#<]|\\.|'[^']*'|"(?:[^"\\$`]|\\.|\$(?=["|)]))*+")*+""", re.S)
_LEAD_IN = re.compile(r"^((\w+=\S*|if|then|else|elif|do|while|until|!|time|exec|command|env|sudo)\s+)*")
_RULE = r"^[\w-]+(\(.*\))?$"


def _matches(rules: list[str], tool: str, subject: str) -> bool:
    for name, _, pattern in (rule.removesuffix(")").partition("(") for rule in rules):
        # `git *` also means a bare `git`.
        glob = (pattern or "*").replace("[", "[[]")
        if name == tool and (fnmatchcase(subject, glob) or fnmatchcase(f"{subject} ", glob)):
            return True
    return False


def _parts(command: str) -> list[str]:
    parts = _SEPARATOR.split(_HARMLESS_REDIRECT.sub("", command))
    return [" ".join(part.split()) for part in parts if part.strip()]


def _to_allow(command: str) -> list[str]:
    """The parts that rules must allow. In doubt, quotes are ignored, which is the stricter reading."""
    if _PLAINLY_QUOTED.fullmatch(command):
        command = _QUOTED.sub(lambda match: re.sub(r"[;&|\n(){}`>]", "_", match[0]), command)
    return _parts(command)


def _suspects(command: str) -> list[str]:
    """Each part as it is written, and as the shell reads it: unquoted, with a quoted text as one word."""

    def word(match: re.Match[str]) -> str:
        return "" if match[0] == "\\\n" else re.sub(r"[\s;&|(){}`]", "_", "".join(match.groups("")))

    parts = _parts(command) + _parts(_QUOTED.sub(word, command))
    return [*parts, *(_LEAD_IN.sub("", part) for part in parts)]


@extension("command_rules")
def setup(rig: Rig) -> None:
    rules = list[Annotated[str, Field(pattern=_RULE)]]
    allow, ask, deny = (guard_setting(rig, key, rules, list[str]()) for key in ("allow", "ask", "deny"))
    default = guard_setting(rig, "default", Literal["allow", "ask"], "allow")

    def may_read(ctx: Context, path: str) -> bool:
        readers = [name for name, tool in ctx.tools.items() if tool.reads] or ["read"]
        return not any(_matches(deny + ask, name, each) for name in readers for each in spellings(ctx, path))

    rig.provide("may_read", may_read)

    @rig.wrap
    async def checked(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        tool = ctx.tool(call.tool)
        changed = [each for path in changed_by(ctx, call) for each in spellings(ctx, path)]
        shown = [str(call.args.get(tool.reads))] if tool.reads else []
        suspects = changed + [each for path in shown for each in spellings(ctx, path)]
        # Only where a path really leads can allow it.
        subjects = [real_spellings(ctx, path) for path in tool.changed_paths(call.args) + shown]
        if isinstance(command := call.args.get("command"), str):
            suspects += _suspects(command)
            # No rule allows a redirection.
            subjects += [[] if ">" in part else [part] for part in _to_allow(command)]
        allowed = all(any(_matches(allow, call.tool, each) for each in names) for names in subjects or [[""]])

        def caught_by(rules: list[str]) -> bool:
            by_name = any(_matches(rules, call.tool, each) for each in suspects or [""])
            return by_name or any(_matches(rules, name, each) for name in CHANGING for each in changed)

        if caught_by(deny):
            raise ToolError("Command blocked by a deny rule.", "blocked")
        if not allowed and (default == "ask" or caught_by(ask)):
            await require_consent(ctx, call)
        return await proceed()
