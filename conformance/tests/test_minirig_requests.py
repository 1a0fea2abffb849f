"""minirig's images and its request log, against the scripted provider and each wire's rules."""

import base64
import json
import os
import random
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

import minirig
from doubles import Script, converse, results
from minirig import cli
from minirig.optional import flags
from rigcheck.provider.neutral import Reply, ToolCall
from rigcheck.provider.server import Server
from rigcheck.provider.wire import MODULES
from rigcheck.spec.steps import Delivery

MODELS = ["openai_compatible/m", "openai/m", "anthropic/m"]
KEY, OTHER_KEY, STORED_KEY = 'first-"key"-1234', "second-key-5678", "stored-key-9012"


@pytest.fixture(autouse=True)
def _scratch(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("MINIRIG_", "AZURE_"))]:
        monkeypatch.delenv(name)
    for name, value in {"HOME": str(tmp_path), "OPENAI_API_KEY": KEY, "ANTHROPIC_API_KEY": OTHER_KEY}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def session(monkeypatch):
    """Each reply is a list of files to read. `refusal(request)` may give a delivery that refuses it."""

    def run(model, *replies, refusal=lambda request: None, prompts=(), **options):
        requests, left = [], list(replies)

        def receive(exchange):
            requests.append(exchange.request)
            if delivery := refusal(exchange.request):
                return exchange.answer(Reply(), delivery)
            paths = left.pop(0) if left else ()
            calls = [
                ToolCall("read", json.dumps({"path": path}), f"c.{len(requests)}.{number}")
                for number, path in enumerate(paths)
            ]
            return exchange.answer(Reply("" if calls else "Done.", tuple(calls)))

        with closing(Server(receive, print)) as server:
            monkeypatch.setenv("OPENAI_BASE_URL", f"{server.origin}/v1")
            monkeypatch.setenv("ANTHROPIC_BASE_URL", server.origin)
            runtime = converse(model, *prompts, **options)
        for request in requests:
            assert [fault for rule in MODULES[request.wire].RULES for fault in rule.faults(request)] == []
        return runtime, requests

    return run


def picture(name, kind="png", size=(3, 2), colour=0):
    Image.new("RGB", size, colour).save(name, kind)
    return base64.b64encode(Path(name).read_bytes()).decode()


@pytest.mark.parametrize("model", MODELS)
def test_read_shows_an_image_by_its_bytes_whatever_its_name(session, model):
    kinds = ["png", "jpeg", "gif", "webp"]
    images = [picture(f"{kind}.dat", kind) for kind in kinds]
    Path("a.png").write_text("text")
    runtime, requests = session(model, [*(f"{kind}.dat" for kind in kinds), "a.png"], save=True)
    assert requests[-1].images == images
    assert results(runtime)[-2:] == ["webp.dat is a WEBP image of 3 x 2 pixels.", "     1\ttext"]
    assert images[0] not in json.dumps([event.to_dict() for event in runtime.host.events])
    assert session(model, resume=runtime.id)[1][0].images == images


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "webp"])
def test_an_image_that_a_provider_would_refuse_is_never_sent(session, kind):
    picture("wide", kind, (8001, 1))
    Image.frombytes("L", (64, 64), random.Random(0).randbytes(64 * 64)).save("whole", kind)
    whole = Path("whole").read_bytes()
    Path("cut").write_bytes(whole[:-40])
    Path("heavy").write_bytes(whole + bytes(3_750_000))
    runtime, requests = session("anthropic/m", ["wide", "cut", "heavy"])
    assert requests[-1].images == []
    for result, cause in zip(results(runtime), ["8,000 pixels", "damaged", "3,750,000 bytes"], strict=True):
        assert cause in result


def test_only_the_newest_twenty_images_are_sent(session):
    images = [picture(f"{number}", colour=number) for number in range(22)]
    _, requests = session("anthropic/m", list(map(str, range(22))))
    assert requests[-1].images == images[2:]
    assert requests[-1].text("result").count("to make room") == 2


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(
    ("status", "message"),
    [(400, "Invalid content type"), (413, "Large"), (500, "image input is not supported")],
)
def test_a_model_that_takes_no_image_is_told_so_and_goes_on(session, model, status, message):
    picture("a.png")
    refusal = Delivery(status=status, message=message)
    runtime, requests = session(
        model, ["a.png"], ["none"], refusal=lambda request: request.images and refusal
    )
    assert [len(each.images) for each in requests] == [0, 1, 0, 0]
    assert "You have not seen it" in requests[-1].text("result")
    assert "without images" in runtime.host.notices


def test_a_guard_holds_for_an_image_and_images_can_be_switched_off(session):
    picture("a.png")

    async def refuse(ctx, call, proceed):
        raise minirig.ToolError("No.")

    guard = minirig.Extension("guard", lambda rig: rig.wrap(refuse))
    for options in ({"extensions": [guard]}, {"settings": {"extensions": {"disabled": ["read_images"]}}}):
        assert session("openai/m", ["a.png"], **options)[1][-1].images == []


def logging_to(name):
    return flags.as_settings(cli._parser().parse_args(["--log-requests", name]))


def logged():
    return [json.loads(line) for line in Path("log").read_text().splitlines()]


@pytest.mark.parametrize("model", MODELS)
def test_the_log_holds_every_request_as_it_was_sent_and_no_key(session, model):
    Path(".minirig").mkdir()
    Path(".minirig/auth.json").write_text(json.dumps({"openai": {"api_key": STORED_KEY}}))
    Path("keys").write_text(f"{KEY} {OTHER_KEY} {STORED_KEY} kept")
    _, requests = session(model, ["keys"], prompts=["Go.", "/compact"], settings=logging_to("log"))
    lines = logged()
    assert [line["type"] for line in lines] == ["request", "reply"] * 3
    assert (lines[0]["body"], lines[0]["id"], lines[0]["model"]) == (requests[0].body, lines[1]["id"], model)
    assert (lines[1]["calls"][0]["name"], lines[3]["text"]) == ("read", "Done.")
    assert "[hidden] [hidden] [hidden] kept" in json.dumps(lines[2])
    assert "-key-" not in Path("log").read_text()
    assert Path("log").stat().st_mode & 0o077 == 0


def test_the_log_holds_failures_and_is_added_to(session):
    converse(Script("From an extension's provider."), settings=logging_to("log"))
    refusals = [Delivery(status=503, message="Busy"), Delivery(status=401, message=f"Bad key {OTHER_KEY}")]
    with pytest.raises(minirig.ProviderError):
        session("openai/m", refusal=lambda _: refusals.pop(0), settings=logging_to("log"))
    lines = logged()
    assert [line["type"] for line in lines] == ["request", "reply", "request", "retry", "error"]
    assert lines[0]["body"]["messages"] == [{"type": "UserMessage", "text": "Go."}]
    assert lines[-1]["message"].endswith("Bad key [hidden]")


def test_a_log_that_cannot_be_written_stops_the_start():
    with pytest.raises(minirig.ConfigError, match=r"Cannot write .*none/log: No such"):
        logging_to("none/log")
