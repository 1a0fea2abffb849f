"""One connection to an MCP server, on the official SDK."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import httpx2
from mcp import Client, types
from mcp.client import Transport
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import SessionNotFoundError

from minirig.core.errors import ToolError
from minirig.core.messages import ToolResult
from minirig.extending.context import Context

OPEN_SECONDS = 30
CALL_SECONDS = 600
CLOSE_SECONDS = 5
MOST_PAGES = 100
LONGEST_RESULT = 200_000

# Its failures reach the user as errors; its tracebacks would only repeat them.
logging.getLogger("mcp").addHandler(logging.NullHandler())


@asynccontextmanager
async def over_https(url: str, headers: dict[str, str]) -> AsyncIterator[Any]:
    async with (
        httpx2.AsyncClient(headers=headers, timeout=httpx2.Timeout(30, read=CALL_SECONDS)) as http,
        streamable_http_client(url, http_client=http, keep_open_on_network_error=True) as streams,
    ):
        yield streams


class Connection:
    def __init__(self, transport: Transport, again: Callable[[], Transport] | None = None) -> None:
        self._again = again
        self._connect(transport)

    def _connect(self, transport: Transport) -> None:
        self._opened: asyncio.Future[Client] = asyncio.get_running_loop().create_future()
        self._closing = asyncio.Event()
        # The SDK must be entered and left by one task.
        self._holder = asyncio.create_task(self._hold(transport))

    async def open(self) -> list[types.Tool]:
        try:
            async with asyncio.timeout(OPEN_SECONDS):
                client = await asyncio.shield(self._opened)
                if client.server_capabilities.tools is None:  # it has only prompts or resources
                    return []
                pages = [await client.list_tools()]
                while pages[-1].next_cursor is not None:
                    if len(pages) == MOST_PAGES:
                        raise ValueError(f"it lists more than {MOST_PAGES} pages of tools")
                    pages.append(await client.list_tools(cursor=pages[-1].next_cursor))
        except TimeoutError:
            raise TimeoutError(f"no answer in {OPEN_SECONDS} s") from None
        return [tool for page in pages for tool in page.tools]

    async def call(self, name: str, ctx: Context, args: dict[str, Any]) -> ToolResult:
        if self._holder.done():
            raise ToolError("The connection to the MCP server is closed")
        try:
            result = await (await asyncio.shield(opened := self._opened)).call_tool(name, args, CALL_SECONDS)
        except SessionNotFoundError:  # so the call has not run, and may be sent again
            if self._again and opened is self._opened:
                self._closing.set()
                self._connect(self._again())
            result = await (await asyncio.shield(self._opened)).call_tool(name, args, CALL_SECONDS)
        text = "\n".join(map(_as_text, result.content))
        data = json.dumps(result.structured_content, ensure_ascii=False)
        repeated = "".join(data.split()) in "".join(text.split())  # as the protocol asks of a server
        if result.structured_content not in (None, {"result": text}) and not repeated:
            text = f"{text}\n{data}".lstrip()
        if len(text) > LONGEST_RESULT:
            text = f"{text[:LONGEST_RESULT]}\n[result cut at {LONGEST_RESULT} characters]"
        if result.is_error:
            raise ToolError(f"The tool failed: {text}")
        return ToolResult(text or "(no output)")

    async def close(self) -> None:
        self._closing.set()
        if not self._opened.done():
            self._holder.cancel()
        await asyncio.wait([self._holder], timeout=CLOSE_SECONDS)
        self._holder.cancel()

    async def _hold(self, transport: Transport) -> None:
        opened, closing = self._opened, self._closing  # its own, though a new session may replace them
        try:
            async with Client(transport) as client:
                opened.set_result(client)
                await closing.wait()
        except Exception as error:
            if not opened.done():
                opened.set_exception(_first_cause(error))


def _first_cause(error: Exception) -> Exception:
    return _first_cause(error.exceptions[0]) if isinstance(error, ExceptionGroup) else error


def _as_text(part: types.ContentBlock) -> str:
    if isinstance(part, types.TextContent):
        return part.text
    if isinstance(part, types.EmbeddedResource) and isinstance(part.resource, types.TextResourceContents):
        return part.resource.text
    return str(part.uri) if isinstance(part, types.ResourceLink) else f"[{part.type} content, not shown]"
