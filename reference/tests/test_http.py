import asyncio
import gc
import json
import weakref
from types import SimpleNamespace

import httpx2
import pytest

from minirig import ProviderError, Request, UserMessage
from minirig.providers import chat
from minirig.providers.http import HttpProvider


@pytest.fixture
def ask(monkeypatch):
    """Makes one request, and shows it to the given function."""

    async def events(text):
        chunk = {"choices": [{"index": 0, "delta": {"content": text}, "finish_reason": "stop"}]}
        yield f"data: {json.dumps(chunk)}\n\n".encode()

    async def ignore(event):
        pass

    def ask(look, text="hi"):
        async def answer(self, request):
            look(request)
            return httpx2.Response(200, headers={"content-type": "text/event-stream"}, content=events(text))

        monkeypatch.setattr(httpx2.AsyncHTTPTransport, "handle_async_request", answer)
        provider = HttpProvider(chat, "m", "http://127.0.0.1/v1", {})
        assert asyncio.run(provider.complete(Request("s", [UserMessage("Go.")], ()), ignore)).text == text

    return ask


def test_a_request_is_freed_without_the_collector(ask):
    sent = []
    gc.disable()
    try:
        ask(lambda request: sent.append(weakref.ref(request)))
        assert sent[0]() is None
    finally:
        gc.enable()


def test_a_request_has_deadlines(ask):
    sent = []
    ask(sent.append)
    assert sent[0].extensions["timeout"] == {"connect": 15, "read": 600, "write": 600, "pool": 600}


def test_one_event_may_hold_a_large_reply(ask):
    ask(lambda request: None, text="x" * 3_000_000)


def outcome(monkeypatch, status, body="", **headers):
    """The pauses taken when every answer is this one, and the error at the end."""
    pauses = []

    async def answer(self, request):
        return httpx2.Response(
            status, headers={k.replace("_", "-"): v for k, v in headers.items()}, text=body
        )

    async def sleep(seconds):
        pauses.append(seconds)

    async def ignore(event):
        pass

    monkeypatch.setattr(httpx2.AsyncHTTPTransport, "handle_async_request", answer)
    # Only this module's clock: a server thread that another test left may be sleeping too.
    monkeypatch.setattr("minirig.providers.http.asyncio", SimpleNamespace(sleep=sleep))
    provider = HttpProvider(chat, "m", "http://127.0.0.1/v1", {})
    with pytest.raises(ProviderError) as caught:
        asyncio.run(provider.complete(Request("s", [UserMessage("Go.")], ()), ignore))
    return pauses, caught.value


@pytest.mark.parametrize(
    ("headers", "pause"),
    [
        ({"retry_after": "7"}, 7),
        ({"retry_after": "1.5"}, 1.5),
        ({"retry_after": "7", "retry_after_ms": "6500"}, 6.5),
        ({"retry_after": "Sun, 09 Sep 2001 01:46:49 GMT"}, 9),
        *(({"retry_after": odd}, 0.25) for odd in ("", "-1", "nan", "soon", "Sat, 01 Jan 2000 00:00:00 GMT")),
    ],
)
def test_the_providers_delay(monkeypatch, headers, pause):
    monkeypatch.setattr("minirig.providers.http.time", SimpleNamespace(time=lambda: 10**9))
    assert outcome(monkeypatch, 429, **headers)[0][0] == pause


def test_retries_outlast_a_short_outage_but_not_a_long_pause(monkeypatch):
    assert sum(outcome(monkeypatch, 503)[0]) == 35
    pauses, error = outcome(monkeypatch, 429, retry_after="3600")
    assert (pauses, "3600s" in str(error)) == ([], True)


@pytest.mark.parametrize(
    ("status", "body", "retried", "refused", "overflow"),
    [
        (429, '{"error": {"message": "", "code": "insufficient_quota"}}', False, False, False),
        (400, "Your credit balance is too low", False, False, False),
        (
            429,
            "You exceeded your current quota, please check your plan and billing details",
            True,
            False,
            False,
        ),
        (429, "Too many tokens, please wait", True, False, False),
        (400, "Invalid prompt", False, True, False),
        (413, "<html>", False, True, True),
        (400, "prompt is too long: 213462 tokens > 200000 maximum", False, True, True),
        (400, "Your input exceeds the context window of this model", False, True, True),
        (400, "The input token count (1196265) exceeds the maximum", False, True, True),
        (500, "the request exceeds the available context size", False, True, True),
        (200, 'data: {"error": {"code": "context_length_exceeded"}}\n\n', False, True, True),
    ],
)
def test_the_cause_of_a_failure(monkeypatch, status, body, retried, refused, overflow):
    pauses, error = outcome(monkeypatch, status, body, content_type="text/event-stream")
    assert (bool(pauses), error.refused, error.overflow) == (retried, refused, overflow)
