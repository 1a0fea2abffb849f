"""A provider that streams over HTTP, with bounded retries. The wire modules supply the format."""

import asyncio
import json
import re
import time
from email.utils import mktime_tz, parsedate_tz

import httpx2

from minirig.core.errors import ProviderError
from minirig.core.events import Emit, Retry
from minirig.core.messages import AssistantMessage
from minirig.providers.base import Draft, Request, Wire
from minirig.providers.body import BodyEncoder

RETRY_PAUSES = (0.25, 0.75, 3, 6, 10, 15)
LONGEST_PAUSE = 120
# An event may hold a whole reply, and with it a large file to write.
LARGEST_EVENT = 256 << 20
SHORTEST_SECRET = 8
TRANSIENT_STATUSES = {408, 409, 429}
REFUSING_STATUSES = {400, 413, 422}
_NO_CREDIT = re.compile("insufficient_quota|usage_limit_reached|billing_hard_limit|credit balance is too low")
_OVERFLOW = re.compile(
    "(prompt|input) (is )?too long|maximum (context|prompt) length|token count.{0,20}exceeds"
    "|context.length.exceeded|(exceed|greater than).{0,30}(context.(window|size|len|limit)|model token)",
    re.I,
)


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
        body = self._json.encode(request.edit_body(self._wire.encode(self._model, request)), request.messages)
        content, pauses = body.encode(errors="replace"), iter(RETRY_PAUSES)
        while True:
            try:
                return await self._attempt(content, emit)
            except ProviderError as error:
                if len(self._secret) >= SHORTEST_SECRET:  # a refusal may quote the key
                    error.args = (str(error).replace(self._secret, "[hidden]"),)
                if not error.transient or not (pause := next(pauses, 0)):
                    raise
                if (delay := max(pause, error.retry_after)) > LONGEST_PAUSE:
                    raise ProviderError(f"{error}; it asks for a pause of {delay:.0f}s") from error
                if pause > RETRY_PAUSES[2] and isinstance(error.__cause__, httpx2.ConnectError):
                    raise  # more likely a wrong address than an outage
                await emit(Retry(f"{error}; trying again in {round(delay, 2):g}s", "warning"))
                await asyncio.sleep(delay)

    async def _attempt(self, content: bytes, emit: Emit) -> AssistantMessage:
        draft = Draft()
        try:
            async with self._client.stream("POST", self._url, content=content) as response:
                if not response.is_success:
                    raise await _refusal(response)
                response.encoding = "utf-8-sig"  # always so for events, and it may have a byte-order mark
                async for event in httpx2.EventSource(response, LARGEST_EVENT):
                    if event.data == "[DONE]":
                        draft.seal()
                    elif event.data:
                        try:
                            self._wire.decode(json.loads(event.data), draft)
                        except ProviderError as error:
                            raise _explained(error, event.data) from None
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
    status = response.status_code
    error = ProviderError(
        f"The provider answered {status}: {detail}",
        transient=status in TRANSIENT_STATUSES or response.is_server_error,
        retry_after=_delay_asked(response.headers),
    )
    error.refused, error.overflow = status in REFUSING_STATUSES, status == 413
    return _explained(error, response.text)


def _explained(error: ProviderError, body: str) -> ProviderError:
    """These causes have no status of their own, and no retry helps with any."""
    if _NO_CREDIT.search(body) or "image input is not supported" in body:  # llama.cpp's comes as a 500
        error.transient = error.refused = False
    elif _OVERFLOW.search(body):
        error.transient, error.refused, error.overflow = False, True, True
    return error


def _delay_asked(headers: httpx2.Headers) -> float:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"[0-9]+(\.[0-9]+)?", headers.get(name, "")):
            return float(headers[name]) * unit
    date = parsedate_tz(headers.get("retry-after", ""))
    return mktime_tz(date) - time.time() if date and date[0] <= 9999 else 0
