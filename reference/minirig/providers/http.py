"""A provider that streams over HTTP, with bounded retries. The wire modules supply the format."""

import asyncio
import json
from typing import Any, Protocol

import httpx2

from minirig.core.errors import ProviderError
from minirig.core.events import Emit, Retry
from minirig.core.messages import AssistantMessage
from minirig.providers.base import Draft, Request
from minirig.providers.body import BodyEncoder

RETRY_PAUSES = (0.25, 1, 2)
LONGEST_PAUSE = 60
# An event may hold a whole reply, and with it a large file to write.
LARGEST_EVENT = 256 << 20
SHORTEST_SECRET = 8
TRANSIENT_STATUSES = {408, 409, 429}


class Wire(Protocol):
    def encode(self, model: str, request: Request) -> dict[str, Any]: ...

    def decode(self, event: dict[str, Any], draft: Draft) -> None: ...


class HttpProvider:
    def __init__(self, wire: Wire, model: str, url: str, headers: dict[str, str], secret: str = "") -> None:
        self._wire, self._model, self._url, self._secret = wire, model, url, secret
        self._json = BodyEncoder()
        self._client = httpx2.AsyncClient(
            headers={**headers, "content-type": "application/json", "accept": "text/event-stream"},
            timeout=httpx2.Timeout(600, connect=15),
            verify=not url.startswith("http://"),  # loading certificates slows the start
        )

    async def complete(self, request: Request, emit: Emit) -> AssistantMessage:
        body = self._json.encode(self._wire.encode(self._model, request), request.messages)
        content, pauses = body.encode(errors="replace"), iter(RETRY_PAUSES)
        while True:
            try:
                return await self._attempt(content, emit)
            except ProviderError as error:
                if len(self._secret) >= SHORTEST_SECRET:  # a refusal may quote the key
                    error.args = (str(error).replace(self._secret, "[hidden]"),)
                if not error.transient or not (pause := next(pauses, 0)):
                    raise
                delay = min(max(pause, error.retry_after), LONGEST_PAUSE)
                await emit(Retry(f"{error}; trying again in {delay:g}s", "warning"))
                await asyncio.sleep(delay)

    async def _attempt(self, content: bytes, emit: Emit) -> AssistantMessage:
        draft = Draft()
        try:
            async with self._client.stream("POST", self._url, content=content) as response:
                if not response.is_success:
                    raise await _refusal(response)
                async for event in httpx2.EventSource(response, LARGEST_EVENT):
                    if event.data not in ("", "[DONE]"):
                        self._wire.decode(json.loads(event.data), draft)
                    while draft.events:
                        await emit(draft.events.pop(0))
        except httpx2.HTTPError as error:
            cause = str(error) or type(error).__name__
            raise ProviderError(f"The request to {self._url} failed: {cause}", transient=True) from error
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise ProviderError(f"The provider sent an event that makes no sense: {error!r}") from error
        if draft.finish is None:
            raise ProviderError("The provider's reply ended before it was complete", transient=True)
        return draft.message(draft.finish)

    async def close(self) -> None:
        await self._client.aclose()


async def _refusal(response: httpx2.Response) -> ProviderError:
    await response.aread()
    try:
        detail = response.json()["error"]["message"]
    except (ValueError, LookupError, TypeError):
        detail = response.text[:500]
    retry_after = response.headers.get("retry-after", "")
    return ProviderError(
        f"The provider answered {response.status_code}: {detail}",
        transient=response.status_code in TRANSIENT_STATUSES or response.is_server_error,
        retry_after=int(retry_after) if retry_after.isdecimal() else 0,
    )
