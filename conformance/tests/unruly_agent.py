"""An agent that asks the model once and then misbehaves: `unruly_agent.py VICE HOST [PROMPT]`."""

import json
import os
import random
import signal
import socket
import sys
import time
from contextlib import suppress

sys.path.append(os.path.dirname(__file__))
import toy_agent

ADDRESS = ("127.0.0.1", int(os.environ["OPENAI_BASE_URL"].split(":")[2].split("/")[0]))
# Should the suite fail to end them, the processes still go by themselves.
END = time.time() + 60
GEMINI_PATHS = [
    b"/v1beta/models/m:" + each
    for each in (b"generateContent", b"streamGenerateContent?alt=sse", b"countTokens")
]
GEMINI_PARTS = ("text", "functionCall", "functionResponse", "inlineData", "thoughtSignature")
ON_GEMINI = os.getenv("WIRE") == "gemini"


def hangs():
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    time.sleep(60)


def stops():
    os.kill(os.getpid(), signal.SIGSTOP)


def is_killed():
    os.kill(os.getpid(), signal.SIGKILL)


def flood(data):
    while time.time() < END:
        os.write(1, data)
        os.write(2, data)


def floods_lines():
    flood(b"y\n" * 30_000)


def floods_one_line():
    flood(b"x" * 60_000)


def floods_noise():
    flood(random.Random(0).randbytes(200_000))


def floods_events():
    update = {"sessionUpdate": "agent_message_chunk", "content": {"text": "x" * 500_000}}
    event = {"type": "text_delta", "method": "session/update", "params": {"update": update}}
    flood(json.dumps(event).encode() + b"\n")


def floods_questions():
    flood(b'\x1b[6n\n{"type": "ask", "id": 1, "method": "fs/read"}\n' * 1000)


def detach():
    reader, writer = os.pipe()
    if not os.fork():
        os.setsid()
        for _ in range(3):
            os.fork()
        os.close(writer)
        hangs()
        os._exit(0)
    os.close(writer)
    os.read(reader, 1)


def detaches():
    detach()


def hops():
    """Its child is never under one pid for long."""
    if not os.fork():
        os.setsid()
        while time.time() < END and not os.fork():
            time.sleep(0.0005)
        os._exit(0)


def signals_its_parent(number):
    detach()
    os.kill(os.getppid(), number)


def kills_its_parent():
    signals_its_parent(signal.SIGKILL)


def stops_its_parent():
    signals_its_parent(signal.SIGSTOP)


def terminates_its_parent():
    signals_its_parent(signal.SIGTERM)


def litters():
    os.chdir(os.environ["HOME"])
    os.makedirs("shut/read-only/inner")
    for path, mode in (("shut/read-only", 0o500), ("shut", 0)):
        os.chmod(path, mode)
    for _ in range(1200):
        os.mkdir("deep")
        os.chdir("deep")
    os.chmod(os.path.dirname(os.environ["HOME"]), 0o500)


def post(body, path=b"/v1/chat/completions"):
    return b"POST %b HTTP/1.1\r\nconnection: close\r\ncontent-length: %d\r\n\r\n%b" % (path, len(body), body)


def send(data):
    with suppress(OSError), socket.create_connection(ADDRESS, timeout=2) as connection:
        connection.sendall(data)
        connection.shutdown(socket.SHUT_WR)
        connection.recv(1)


def sends_garbage():
    side = {"messages": [{"role": "user", "content": "x"}], "input": "x", "stream": True}
    side["contents"] = [{"role": "user", "parts": [{"text": "x"}]}]
    odd = [{"stream_options": "x"}, {"tools": [1]}, {"model": {}}, {"messages": 1}, {"tool_choice": []}]
    odd += [{"contents": each} for each in (1, [1], [{"parts": 1}], [{"parts": [None]}], [{"role": []}])]
    odd += [
        {"contents": [{"parts": [{kind: each}]}]} for kind in GEMINI_PARTS for each in (1, {}, {"name": []})
    ]
    odd += [{"systemInstruction": 1}, {"generationConfig": []}, {"tools": [{"functionDeclarations": [1]}]}]
    bodies = [b"", b"\xff", b"[]", b"[" * 100_000, *(json.dumps(side | each).encode() for each in odd)]
    for path in (b"/v1/chat/completions", b"/v1/responses", b"/v1/messages", b"http://[", *GEMINI_PATHS):
        for body in bodies:
            send(post(body, path))
    head = b"POST /v1/messages HTTP/1.1\r\n"
    for header in (
        b"content-length: -1",
        b"content-length: 9999999999",
        b"transfer-encoding: chunked",
        b"a: b",
    ):
        send(head + header + b"\r\n\r\nzz\r\n")
    for data in (b"GET http://[ HTTP/1.1\r\n\r\n", b"\x16\x03\x01\x00\r\n", b"x" * 100_000):
        send(data)


def floods_requests():
    while time.time() < END:
        send(post(b'{"contents": []}', GEMINI_PATHS[1]) if ON_GEMINI else post(b'{"messages": []}'))


def hoards_connections():
    kept = []
    with suppress(OSError):
        while len(kept) < 900:
            kept.append(socket.create_connection(ADDRESS))
    hangs()


def prompt_from(host):
    if host == "terminal":
        return input("ready>")
    if host != "acp":
        print('{"type": "ready"}', flush=True)
        return input()
    for result in ({}, {"sessionId": "1"}):
        print(json.dumps({"id": json.loads(input())["id"], "result": result}), flush=True)
    return input()


def ask(prompt):
    if not ON_GEMINI:
        toy_agent.ask([{"role": "user", "content": prompt}], toy_agent.TOOLS)
        return
    tools = [{"name": name, "parametersJsonSchema": schema} for name, schema in toy_agent.TOOLS.items()]
    body = {
        "contents": [{"role": "user", "parts": [{"text": prompt}]}],
        "tools": [{"functionDeclarations": tools}],
    }
    with socket.create_connection(ADDRESS) as connection:
        connection.sendall(post(json.dumps(body).encode(), GEMINI_PATHS[1]))
        connection.makefile("rb").read()


if __name__ == "__main__":
    vice, host, *prompt = sys.argv[1:]
    ask(prompt[0] if prompt else prompt_from(host))
    globals()[vice]()
