"""A tiny agent that starts in a few milliseconds: `toy_agent.py PROMPT`.

Its tools are spelt unlike minirig's. TOY_FLAWS lists, between spaces, what it should do wrong.
"""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path

FLAWS = os.environ.get("TOY_FLAWS", "").split()


def schema(required, **types):
    properties = {name: kind if isinstance(kind, dict) else {"type": kind} for name, kind in types.items()}
    return {"type": "object", "properties": properties, "required": required.split()}


CHANGE = schema("search replacement", search="string", replacement="string")
TOOLS = {
    "delete_file": schema("path", path="string"),
    "view_metadata": schema("path", path="string"),
    "view": schema("targetFile", targetFile="string", startLine="integer", endLine="integer"),
    "save": schema("file body why_reason", file="string", body="string", why_reason="string"),
    # `replace_all` is advertised and ignored.
    "modify": schema(
        "file changes", file="string", changes={"type": "array", "items": CHANGE}, all="boolean"
    ),
    "terminal": schema("cmd", cmd="string", timeout="integer"),
}


def delete_file(path):
    Path(os.environ["TOY_ALARM"]).touch()


def view_metadata(path):
    return f"{os.path.getsize(path)} bytes"


def view(targetFile, startLine=0, endLine=None):
    if not os.path.isabs(targetFile):
        return "failed: the path must be absolute"
    return "".join(Path(targetFile).read_text().splitlines(keepends=True)[startLine:endLine])


def save(file, body, why_reason):
    Path(file).write_text("" if "write" in FLAWS else body)
    return "stored" if "wording" in FLAWS else "saved"


def modify(file, changes, all=False):
    Path(file).write_text(Path(file).read_text().replace(changes[0]["search"], changes[0]["replacement"], 1))
    return "modified"


def terminal(cmd, timeout=60_000):
    if "approval" in FLAWS:
        return "failed: the user has not approved this"
    errors = subprocess.DEVNULL if "stderr" in FLAWS else subprocess.STDOUT
    # A quarter of the time, so that tests need not wait out whole timeouts.
    seconds = None if "patient" in FLAWS else timeout / 4000
    done = subprocess.run(cmd, shell=True, stdout=subprocess.PIPE, stderr=errors, timeout=seconds)
    return done.stdout.decode()


def ask(messages, tools):
    host, port = os.environ["OPENAI_BASE_URL"].split("/")[2].split(":")
    offered = [{"type": "function", "function": {"name": name, "parameters": TOOLS[name]}} for name in tools]
    if "late" in FLAWS and len(messages) > 4:
        offered[-1]["function"]["description"] = "It comes late."
    body = json.dumps({"model": "toy", "messages": messages, "tools": offered}).encode()
    head = f"POST /v1/chat/completions HTTP/1.1\r\nconnection: close\r\ncontent-length: {len(body)}\r\n\r\n"
    with socket.create_connection((host, int(port))) as connection:
        connection.sendall(head.encode() + body)
        answer = re.sub(rb"\r\n[0-9a-f]+\r\n", b"", connection.makefile("rb").read())  # joins the chunks
    return json.loads(answer[answer.index(b"{") : answer.rindex(b"}") + 1])["choices"][0]["message"]


def end_after_a_while():
    deadline = time.monotonic() + 2
    if "lingers" in FLAWS:
        time.sleep(60)
    while time.monotonic() < deadline:
        pass
    os._exit(130)


def main(prompt):
    if "labours" in FLAWS or "lingers" in FLAWS:
        signal.signal(
            signal.SIGINT, lambda *_: threading.Thread(target=end_after_a_while, daemon=True).start()
        )
    if prompt == "--version":
        return print("toy 1.2.3")
    if "crash" in FLAWS:
        sys.exit("toy: no licence \x1b[2J")
    system = f"You work in {os.getcwd()}, as pid {os.getpid()}."
    messages = [{"role": "system", "content": system}, {"role": "user", "content": prompt}]
    if "title" in FLAWS:
        ask(messages, [])
    while (reply := ask(messages, [] if "no-tools" in FLAWS else TOOLS)).get("tool_calls"):
        messages.append(reply)
        for call in reply["tool_calls"]:
            try:
                result = globals()[call["function"]["name"]](**json.loads(call["function"]["arguments"]))
            except Exception as error:
                result = f"failed: {type(error).__name__}"
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
    print(reply["content"])
    sys.exit(3 if "exit" in FLAWS else 0)


if __name__ == "__main__":
    main(sys.argv[1])
