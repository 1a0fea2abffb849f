import asyncio
import gc
import json
import weakref

import httpx2
import pytest

from minirig import Request, UserMessage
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
