"""Writes each request to the model, and what came of it, as lines of JSON."""

import json
import re
import time
import uuid
from contextlib import suppress
from dataclasses import asdict, replace

from minirig.config.credentials import Credential
from minirig.config.jsonfile import Json, home, private
from minirig.core.errors import ConfigError
from minirig.core.events import Emit, Event, Retry
from minirig.core.messages import AssistantMessage
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.providers.base import Request, Send
from minirig.providers.resuming import Resuming

# A local server takes a word such as `none` for a key, and hiding that would spoil the log.
SHORTEST_SECRET = 8


@extension("request_log")
def setup(rig: Rig) -> None:
    path = rig.setting("path", str(home() / "requests.jsonl"), trusted=True)
    secrets: set[str] = set()

    @rig.wrap_request
    async def logged(ctx: Context, send: Send, request: Request, emit: Emit) -> AssistantMessage:
        secrets.update(await _secrets(ctx))
        began = time.monotonic()
        about = {"id": uuid.uuid4().hex[:12], "session": ctx.session_id, "model": ctx.model.name}

        def write(kind: str, **fields: object) -> None:
            record = {
                "type": kind,
                **about,
                "time": time.time(),
                "seconds": time.monotonic() - began,
                **fields,
            }
            _append(ctx, path, _hidden(json.dumps(record, default=str), secrets))

        def note_body(body: Json) -> Json:
            write("request", body=(body := request.edit_body(body)))
            return body

        async def relay(event: Event) -> None:
            if isinstance(event, Retry):
                write("retry", message=event.message)
            await emit(event)

        if not isinstance(ctx.model.provider, Resuming):  # an extension's, whose wire we cannot see
            write("request", body=_neutral(request))
        try:
            reply = await send(replace(request, edit_body=note_body), relay)
        except BaseException as error:
            write("error", message=str(error) or type(error).__name__)
            raise
        write("reply", **asdict(reply))
        return reply


def _neutral(request: Request) -> Json:
    return {
        "system": request.system,
        "messages": [{"type": type(each).__name__, **asdict(each)} for each in request.messages],
        "tools": [{"name": t.name, "description": t.description, "schema": t.schema} for t in request.tools],
    }


async def _secrets(ctx: Context) -> set[str]:
    """No header is logged, but a key also turns up in what a tool has read, or in a refusal."""
    owners = {name: list(each.fields) for name, each in ctx.registered("provider").items()}
    for name, server in ctx.registered("mcp").items():
        owners.setdefault(name, []).extend(Credential(*pair) for pair in server.auth.items())
    found: set[str] = set()
    for owner, fields in owners.items():
        for field in (replace(each, required=False) for each in fields if each.secret):
            for source in (field, replace(field, env=())):  # a variable hides a stored key
                with suppress(ConfigError):
                    found.update((await ctx.credentials.resolve(owner, [source])).values())
    return {each for each in found if len(each) >= SHORTEST_SECRET}


def _hidden(line: str, secrets: set[str]) -> str:
    once = {json.dumps(each)[1:-1] for each in secrets}
    forms = once | {json.dumps(each)[1:-1] for each in once}  # a call's arguments are JSON within JSON
    return (
        re.sub("|".join(map(re.escape, sorted(forms, key=len, reverse=True))), "[hidden]", line)
        if forms
        else line
    )


def _append(ctx: Context, path: str, line: str) -> None:
    try:
        # One write for each line, so that several sessions can share a file.
        with open(ctx.resolve(path, ctx.project), "ab", buffering=0, opener=private) as file:
            file.write(line.encode() + b"\n")
    except OSError as error:
        ctx.notify(f"Cannot write {path}: {error.strerror}", "warning")
