"""MCP servers that run as child processes."""

import asyncio
import os
import shlex
import sys
import uuid
from codecs import getincrementaldecoder
from functools import partial
from typing import TextIO

from minirig.bundled.mcp import offer_tools
from minirig.config.jsonfile import Json
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension


@extension("mcp_stdio")
def setup(rig: Rig) -> None:
    servers = rig.setting("servers", {}, trusted=True)

    @rig.after_load
    async def register(ctx: Context, later: Rig) -> None:
        for name, entry in servers.items():
            try:
                await start_server(ctx, later, name, entry)
            except Exception as error:
                ctx.notify(f"MCP server {name} failed to register: {error}", "error")


def _log(rig: Rig) -> TextIO:
    """For a server's stderr. To a terminal it goes by way of `sys.stderr`, which makes it printable."""
    if not sys.stderr.isatty():
        return sys.stderr
    loop, decoder = asyncio.get_running_loop(), getincrementaldecoder("utf-8")("replace")
    source, sink = os.pipe()
    log = os.fdopen(sink, "w")
    loop.add_reader(source, lambda: sys.stderr.write(decoder.decode(os.read(source, 65536))))

    @rig.cleanup
    def close() -> None:
        loop.remove_reader(source)
        os.close(source)
        log.close()

    return log


async def start_server(ctx: Context, rig: Rig, name: str, entry: Json) -> None:
    # The SDK takes a second to load.
    from mcp import StdioServerParameters, stdio_client

    from minirig.bundled.mcp_client import Connection
    from minirig.shell.kill import kill_family

    program, *args = [entry["command"], *entry["args"]] if "args" in entry else shlex.split(entry["command"])
    tag = f"MINIRIG_SERVER_{uuid.uuid4().hex}"
    server = StdioServerParameters(
        command=program, args=args, env={**entry.get("env", {}), tag: "1"}, cwd=ctx.project
    )
    try:
        await offer_tools(ctx, rig, name, Connection(stdio_client(server, _log(rig))))
    finally:
        rig.cleanup(partial(kill_family, tag, None))  # it may ignore the end of its input, or have children
