"""`rigcheck record`, with the scripted provider as the upstream."""

import json
import random
import re
import signal
import subprocess
import sys
import threading
import zipfile
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import httpx2
import pytest
from click.testing import CliRunner

from faults import load_faults
from rigcheck.cli import main
from rigcheck.filestate import FileState
from rigcheck.provider.delivery import build
from rigcheck.provider.neutral import Reply, ToolCall
from rigcheck.provider.server import PLAIN, Server
from rigcheck.provider.wire import MODULES
from rigcheck.record.proxy import Proxy, Upstream
from rigcheck.record.saving import Recording
from rigcheck.record.secrets import Secrets
from rigcheck.record.take import Take, Turn
from rigcheck.record.varying import common, without_moments
from rigcheck.record.wires import Heard, NoReply, hear
from rigcheck.run.runner import Runner
from rigcheck.spec.load import load_spec
from rigcheck.spec.matchers.wildcards import is_like
from rigcheck.spec.steps import Delivery
from support import verdict_on, write

KEY = "upstream-0123456789abcdefghij"


def call(tool, **args):
    return ToolCall(tool, json.dumps(args))


@contextmanager
def upstream(*replies):
    """A reply may be a function of the request, or a delivery that fails."""
    requests = []

    def play(exchange):
        requests.append(exchange.request)
        reply = replies[min(len(requests), len(replies)) - 1]
        reply = reply(exchange.request) if callable(reply) else reply
        if reply:
            exchange.answer(*((Reply(), reply) if isinstance(reply, Delivery) else (reply, PLAIN)))

    with closing(Server(play, print)) as server:
        yield f"{server.origin}/v1", requests


def record(url, out, *options):
    arguments = ["record", "Fix the typo", "--upstream", url, "--key-env", "THE_KEY", "--out", out, *options]
    return CliRunner(env={"THE_KEY": f"{KEY}\n"}).invoke(
        main, list(map(str, arguments)), catch_exceptions=False
    )


def everything_in(directory):
    data = b"".join(path.read_bytes() for path in directory.rglob("*.yaml"))
    for archive in map(zipfile.ZipFile, directory.rglob("*.zip")):
        data += b"".join(map(archive.read, archive.namelist()))
    return data.decode(errors="replace")


def test_a_session_passes_on_its_agent_and_fails_on_a_faulty_copy(tmp_path):
    work, out = tmp_path / "work", tmp_path / "work/spec"
    write(work / "src/a.txt", "\ufeffteh ${{ secrets.x }} 2001-02-03\n")
    write(work / ".env", f"KEY={KEY}\n")
    write(work / ".git/config", "private")
    (work / "logo.bin").write_bytes(bytes(range(256)) + KEY.encode())
    (work / "link").symlink_to(work / "src/a.txt")
    outside = write(tmp_path / "outside.txt", f"it is {KEY}\n")

    def uses_the_name(request):
        name = re.search(r"made (\S+)", request.text("result"))[1]
        return Reply(
            "", (call("bash", command=f"cat $TMPDIR/{name} {outside}; seq 3000 > n.txt; date > when"),)
        )

    makes = "n=$(mktemp); echo hello > $n; echo made $(basename $n); date; pwd; ls -A"
    makes += "; head -c 900 /dev/urandom > r"
    replies = (
        Reply("Looking.", (call("read", path="src/a.txt"), call("read", path=".env"), call("no_such_tool"))),
        Reply("", (call("edit", path="./src/a.txt", old_string="teh", new_string="the"),)),
        Reply("", (call("bash", command=makes),)),
        uses_the_name,
        Reply("Fixed ${{ it }}."),
    )
    with upstream(*replies) as (url, requests):
        run = record(url, out, "--workspace", work, "--model", "real-model")
    assert run.exit_code == 0, run.output
    assert [request.model for request in requests] == ["real-model"] * 5
    assert "teh" in (work / "src/a.txt").read_text()
    written = everything_in(out)
    assert not [text for text in (KEY, "private", "/rigcheck-", "ref-") if text in written + run.output]
    assert "${{ got.id1 }}" in written
    assert "2001-02-03" in written.partition("steps:")[2]
    assert verdict_on(out).verdict == "pass"
    fault = next(each for each in load_faults() if each.entry.name == "drops-the-bom")
    with closing(Runner(fault.adapter(tmp_path / "faulty"))) as runner:
        result = runner.run(load_spec(out).cases[0])
    assert result.reason.startswith("src/a.txt: expected a byte order mark")


@pytest.mark.parametrize("wire", ["openai-responses", "anthropic"])
def test_the_other_wires_are_recorded(wire, tmp_path):
    with upstream(Reply("", (call("write", path="a", content="é\r\n"),)), Reply("Done.")) as (url, _):
        assert record(url, tmp_path, "--wire", wire, "--no-replay").exit_code == 0
    _, writes, ends = load_spec(tmp_path).cases[0].steps
    assert writes.call[0].args == {"path": "a", "content": "é\r\n"}
    assert (ends.say, ends.expect.exit, ends.expect.files["a"].text) == ("Done.", 0, "é\r\n")


def test_a_session_that_is_not_streamed_is_recorded(tmp_path):
    adapter = Path(__file__).with_name("contrary") / "bold.yaml"
    with upstream(Reply("", (call("Run", script="echo hi > a.txt"),)), Reply("Done.")) as (url, requests):
        run = record(url, tmp_path, "--adapter", adapter)
    assert (run.exit_code, requests[0].stream) == (0, False), run.output
    assert load_spec(tmp_path).cases[0].steps[-1].expect.files["a.txt"].text == "hi\n"


@pytest.mark.parametrize("method", ["generateContent", "streamGenerateContent?alt=sse"])
def test_on_gemini_the_model_is_changed_in_the_path(method):
    heard = []
    with (
        upstream(Reply("Hello.")) as (url, requests),
        closing(Proxy(Upstream(url, KEY, "real"), "gemini", Secrets(KEY), lambda _: heard.append)) as proxy,
    ):
        answer = httpx2.post(
            f"{proxy.origin}/v1beta/models/fake:{method}", json={"contents": []}, trust_env=False
        )
    assert (answer.status_code, requests[0].model, heard[0].reply.text) == (200, "real", "Hello.")


def asking(wire, stream):
    method = "streamGenerateContent?alt=sse" if stream else "generateContent"
    path = f"/v1beta/models/m:{method}" if wire == "gemini" else ""
    body = {"model": "m", "stream": stream, "messages": [], "input": [], "contents": []}
    return MODULES[wire].parse(body, {}, path)


@pytest.mark.parametrize("stream", [True, False])
@pytest.mark.parametrize("wire", MODULES)
def test_a_reply_is_read_as_it_was_meant(wire, stream):
    def heard(**delivery):
        return hear(
            wire, b"".join(build(MODULES[wire], asking(wire, stream), reply, Delivery(**delivery)).parts)
        )

    reply = Reply("two\nlines \u2028é", (call("a", path="x\ny"), call("a", n=[1])))
    for delivery in ({}, {"fragment": 1, "interleave": True}, {"framing": "crlf"}, {"framing": "comments"}):
        found = heard(**delivery).reply
        assert found.text == reply.text
        assert [(each.name, json.loads(each.arguments)) for each in found.calls] == [
            ("a", {"path": "x\ny"}),
            ("a", {"n": [1]}),
        ]
    assert heard(finish="length").finish == "length"
    for broken in ({"drop": "middle"}, {"drop": "end", "drop_as": "error"}):
        with pytest.raises(NoReply):
            heard(**broken)


@pytest.mark.parametrize(("wire", "header"), [("openai-chat", "authorization"), ("anthropic", "x-api-key")])
def test_only_the_upstream_gets_the_key_and_its_refusal_is_told(wire, header, tmp_path):
    seen = []

    class Refusing(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["content-length"]))
            seen.append((self.path, self.headers[header]))
            self.send_response_only(401)
            self.end_headers()
            self.wfile.write(json.dumps({"error": {"message": f"Wrong key {KEY[:20]}..."}}).encode())

    with HTTPServer(("127.0.0.1", 0), Refusing) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        run = record(f"http://127.0.0.1:{server.server_port}/api/v4/", tmp_path, "--wire", wire)
    assert seen[0][0].startswith("/api/v4/")
    assert seen[0][1].endswith(KEY)
    assert run.exit_code == 1
    assert "status 401" in run.output
    assert "Wrong key REDACTED" in run.output
    assert not list(tmp_path.iterdir())


def test_an_error_halfway_leaves_the_steps_before_it(tmp_path):
    with upstream(
        Reply("", (call("bash", command="echo hi"),)), Delivery(status=402, message="No credit")
    ) as (url, _):
        run = record(url, tmp_path)
    assert run.exit_code == 1
    assert [
        text for text in ("No credit", "Wrote 1 step", "The replay passes") if text not in run.output
    ] == []


def test_an_interrupt_leaves_the_steps_before_it(tmp_path):
    with upstream(
        Reply("", (call("bash", command="echo hi"),)), lambda _: child.send_signal(signal.SIGINT)
    ) as (url, _):
        command = [sys.executable, "-m", "rigcheck", "record", "Go", "--upstream", url, "--out", tmp_path]
        child = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            text=True,
            # A shell has its background jobs ignore it.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        output = child.communicate(timeout=120)[0]
    assert (child.returncode, "interrupted" in output) == (1, True)
    assert load_spec(tmp_path).cases[0].steps[1].expect.result.equals.startswith("hi")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--key-env", "sk-the-key-itself"], "the variable of that name is unset"),
        (["--upstream", "api.example.invalid"], "not an HTTP address"),
    ],
)
def test_bad_options_are_refused_before_anything_runs(options, message, tmp_path):
    with upstream(Reply("x")) as (url, requests):
        run = record(url, tmp_path, *options)
    assert (run.exit_code, requests) == (2, [])
    assert message in run.output


@pytest.mark.parametrize(
    ("base", "asked", "address"),
    [
        ("https://h/v1", "/v1/chat/completions", "https://h/v1/chat/completions"),
        ("https://h", "/v1/messages?beta=true", "https://h/v1/messages?beta=true"),
        ("https://h/openai/x?api-version=1", "/v1/responses", "https://h/openai/x/responses?api-version=1"),
        (
            "https://h/v1",
            "/v1beta/models/m:generateContent?key=dummy",
            "https://h/v1beta/models/m:generateContent",
        ),
        ("https://h/v1beta", "/v1/models/m:generateContent", "https://h/v1beta/models/m:generateContent"),
    ],
)
def test_the_upstream_stands_for_the_base_url(base, asked, address):
    assert str(Upstream(base, KEY).address(asked)) == address


@pytest.mark.parametrize(
    "text",
    [
        "curl -H 'Authorization: Bearer {}'",
        '{{"x-api-key": "{}"}}',
        "export MY_API_KEY={}",
        "https://me:{}@host/x",
        "see ghp_{}",
        "-----BEGIN PRIVATE KEY-----\n{}\n-----END",
    ],
)
def test_a_secret_is_known_by_its_shape_and_keeps_its_length(text):
    text = text.format("a1b2c3d4e5f6a7b8c9d0")
    hidden = Secrets(environment={}).hide(text)
    assert ("a1b2" in hidden, len(hidden)) == (False, len(text))


def test_code_that_handles_keys_is_left_alone():
    code = '{"Authorization": f"Bearer {token}"}\nauthorization = header_v2(key)\nTOKEN=$MY_TOKEN_1\n'
    code += "postgres://user:password@host test authorization: read-only"
    assert Secrets("test", environment={"GH_TOKEN": ""}).hide(code) == code


def test_what_belongs_to_the_moment_is_left_open():
    text = "-rw-r--r-- 1 5 Dec 27 10:28 a\n3 passed in 0.02s\nat 2026-01-02T03:04:05Z\nborn 1999-12-31"
    assert (
        without_moments(text, "1999-12-31")
        == "-rw-r--r-- 1 5 [..] a\n3 passed in [..]\nat [..]\nborn 1999-12-31"
    )


PIECES = [
    "a",
    "id7",
    " ",
    "  ",
    "\n",
    "\n",
    "\r\n",
    "\t",
    ".",
    ": ",
    "#",
    "'",
    '"',
    "\\",
    "${{",
    "}}",
    "[",
    "]",
    "- ",
]
PIECES += ["é", "\x85", "\u2028", "\ufeff", "\x1b", "😀", "1.10", "true", "~", "<<", "=", "$", "0o7"]


def test_two_texts_are_both_like_what_they_have_in_common():
    chance = random.Random(3)
    for _ in range(500):
        first = chance.choices(PIECES, k=chance.randrange(12))
        second = [chance.choice(["", "x9", "\n"]) if chance.random() < 0.2 else each for each in first]
        like = common("".join(first), "".join(second))
        assert is_like(like, "".join(first))
        assert is_like(like, "".join(second))
    assert common("pid 12 ok\nend", "pid 345 ok\nend") == "pid [..] ok\nend"
    assert not is_like("pid [..] ok", "pid 1\n ok")


def test_any_text_comes_back_from_the_spec_as_it_was(tmp_path):
    chance = random.Random(4)
    texts = ["".join(chance.choices(PIECES, k=chance.randrange(7))) for _ in range(150)]
    arguments = [{text: [text, None, 1.5]} for text in texts] + [{"x": [{"if": True, "do": []}]}]
    calls = tuple(ToolCall("t", json.dumps(each)) for each in arguments)
    take = Take([Turn(Heard(Reply("", calls)), {"t"}, 1, {}, 0, [*texts, ""])])
    files = {f"f{n}": FileState("file", 0o644, text.encode()) for n, text in enumerate(texts)}
    Recording(tmp_path, take, "Go", files, Secrets(environment={}), "a test").save(None)
    case = load_spec(tmp_path).cases[0]
    step = case.steps[1]
    assert [file.text for file in case.setup.files.values()] == texts
    assert [json.loads(each.raw) if each.raw else each.args for each in step.call] == arguments
    assert [check.equals for check in step.expect.results] == [*texts, ""]
