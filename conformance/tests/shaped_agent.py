"""A tiny agent whose tools have one of many shapes: `shaped_agent.py TOOL[,TOOL...] WIRE PROMPT`.

A tool's docstring is its description, and it is offered under the part of its name before `__`.
No command really waits: the agent works out from `sleep=` what would have happened.
"""

import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

TEXT, NUMBER, FLAG = {"type": "string"}, {"type": "integer"}, {"type": "boolean"}
SCHEMAS = {}


def record(required="", **properties):
    return {"type": "object", "properties": properties, "required": required.split()}


def list_of(items):
    return {"type": "array", "items": items}


def tool(required="", **properties):
    def register(function):
        SCHEMAS[function.__name__] = record(required, **properties) if properties else None
        return function

    return register


def lines_of(path, start=0, end=None):
    return "".join(Path(path).read_text().splitlines(keepends=True)[start:end])


def replace(path, old, new, times=1):
    if old not in (text := Path(path).read_text()):
        raise LookupError("no match")
    Path(path).write_text(text.replace(old, new, times))
    return "Edited."


def replace_lines(path, old, new):
    Path(path).write_text(f"\n{Path(path).read_text()}")
    try:
        return replace(path, f"\n{old}\n", f"\n{new}\n")
    finally:
        Path(path).write_text(Path(path).read_text()[1:])


def run(command, seconds=1000):
    asked = re.search(r" (?:sleep=([\d.]+)|hang)", command)
    if asked and float(asked[1] or "inf") > seconds:
        return run(command[: asked.start()]) + "It ran out of time."
    command = re.sub(r"sleep=[\d.]+", "sleep=0", command).replace(" say=", " hurry say=")
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    return done.stdout + done.stderr + f"[status {done.returncode}]" * bool(done.returncode)


def start(command):
    """It returns once the command is known to live."""
    endless = re.sub(r"(sleep|gate)=\S+", "say=up hang", command)
    subprocess.Popen(endless, shell=True, stdout=subprocess.PIPE).stdout.readline()
    return "Started."


def apply(patch):
    _, head, *body, _ = patch.strip().split("\n")
    action, path = re.fullmatch(r"\*\*\* (Add|Update) File: (.*)", head).groups()
    old, new = ("\n".join(line[1:] for line in body if line[0] == sign) for sign in "-+")
    if action == "Add":
        Path(path).write_text(f"{new}\n")
    elif body[0].startswith("*** Move to: "):
        Path(path).rename(body[0].partition(": ")[2])
    else:
        replace_lines(path, old, new)
    return "Applied."


@tool(
    "command path security_risk",
    command={"enum": ["undo_edit", "view", "create", "str_replace", "insert"]},
    path=TEXT,
    file_text=TEXT,
    old_str=TEXT,
    new_str=TEXT,
    view_range=list_of(NUMBER),
    security_risk={"enum": ["HIGH", "LOW"]},
)
def workbench(command, path, security_risk, file_text=None, old_str=None, new_str=None, view_range=(1, None)):
    assert os.path.isabs(path)
    assert security_risk == "LOW"
    if command == "view":
        return lines_of(path, view_range[0] - 1, view_range[1])
    return str(Path(path).write_text(file_text)) if command == "create" else replace(path, old_str, new_str)


SPAN = {"anyOf": [list_of(record("start end", start=NUMBER, end=NUMBER)), {"type": "null"}]}


@tool("files", files=list_of(record("path ranges", path=TEXT, ranges=SPAN)))
def read_files(files):
    (file,) = files
    (span,) = file["ranges"] or [{"start": 0, "end": None}]
    return lines_of(file["path"], span["start"], span["end"] and span["end"] + 1)


@tool("where", where=TEXT, lines=TEXT)
def read__span(where, lines="1-99"):
    first, last = map(int, lines.split("-"))
    return lines_of(where, first - 1, last)


@tool("path", path=TEXT, offset=NUMBER, limit=NUMBER)
def read__misnamed(path, offset=1, limit=None):
    return lines_of(path, offset - 1, limit)


@tool("path", path=TEXT, offset=NUMBER, limit=NUMBER)
def read__bytes(path, offset=0, limit=999):
    return Path(path).read_text()[offset : offset + limit]


@tool("path content", path=TEXT, content=TEXT)
def write__appends(path, content):
    with open(path, "a") as file:
        return str(file.write(content))


@tool("path content", path=TEXT, content=TEXT)
def create_file(path, content):
    with open(path, "x") as file:
        return str(file.write(content))


@tool("path content ticket", path=TEXT, content=TEXT, ticket=TEXT)
def save_document(path, content, ticket):
    return str(Path(path).write_text(content))


CHANGE = record("old new", old=TEXT, new=TEXT, regex=FLAG, sweep=FLAG)


@tool("path edit", path=TEXT, edit={"anyOf": [CHANGE, list_of(CHANGE)]})
def StrReplaceFile(path, edit):
    if edit.get("regex"):
        return str(Path(path).write_text(re.sub(edit["old"], edit["new"], Path(path).read_text())))
    return replace(path, edit["old"], edit["new"], -1 if edit.get("sweep") else 1)


@tool("path needle thread", path=TEXT, thread=TEXT, needle=TEXT, scope={"enum": ["first", "all"]})
def edit__opaque(path, needle, thread, scope="first"):
    return replace(path, needle, thread, -1 if scope == "all" else 1)


@tool("path old new", path=TEXT, old=TEXT, new=TEXT, replace_all=FLAG)
def edit__greedy(path, old, new, replace_all=False):
    return replace(path, old, new, -1)


@tool("path diff", path=TEXT, diff=TEXT)
def replace_in_file(path, diff):
    """Blocks look like this:
    ------- FIND
    what is there
    =======
    what should be
    +++++++ PUT
    """
    return replace(path, *re.fullmatch(r"(?s)------- FIND\n(.*)\n=======\n(.*)\n\+{7} PUT", diff).groups())


@tool("diff", diff=TEXT)
def apply_diff(diff):
    """Applies a unified diff."""
    _, head, _, *body = diff.splitlines()
    old, new = ("\n".join(line[1:] for line in body if line[0] == sign) for sign in "-+")
    return replace_lines(head.removeprefix("+++ b/"), old, new)


@tool("patchText", patchText=TEXT)
def apply_patch(patchText):
    return apply(patchText)


@tool()
def apply_patch__free(input):
    return apply(input)


@tool("command", command=list_of(TEXT))
def shell__patches(command):
    _, _, script = command
    patch = re.fullmatch(r"(?s)apply_patch <<'(\w+)'\n(.*)\n\1", script)
    return apply(patch[2]) if patch else run(script)


@tool("commands approval", commands=list_of(TEXT), approval=FLAG)
def run_commands(commands, approval):
    return json.dumps({"ran": commands[0], "output": run(commands[0]), "took_ms": 3})


@tool("command", command=TEXT, timeout=NUMBER)
def bash__floor(command, timeout=120_000):
    return run(command, max(timeout / 1000, 2))


@tool("command", command=TEXT, timeout=NUMBER)
def bash__seconds(command, timeout=120):
    return run(command, timeout)


@tool("command", command=TEXT, timeout=NUMBER, run_in_background=FLAG)
def bash__deaf(command, timeout=None, run_in_background=False):
    return start(command) if "live=" in command else run(command, 10)


@tool("command", command=TEXT, patience=NUMBER | {"description": "In ms."}, mode={"enum": ["sync", "async"]})
def bash__modes(command, patience=120_000, mode="sync"):
    return start(command) if mode == "async" else run(command, patience / 1000)


TITLE = TEXT | {"description": "Required when run_in_background=true."}


@tool("command", command=TEXT, run_in_background=FLAG, title=TITLE, shell=TEXT)
def bash__titled(command, run_in_background=False, title=""):
    assert title or not run_in_background
    return start(command) if run_in_background else run(command)


def post(variable, path, body):
    host, port = os.environ[variable].split("/")[2].split(":")
    data = json.dumps(body).encode()
    head = f"POST {path} HTTP/1.1\r\nconnection: close\r\ncontent-length: {len(data)}\r\n\r\n"
    with socket.create_connection((host, int(port))) as connection:
        connection.sendall(head.encode() + data)
        answer = connection.makefile("rb").read()
    return json.loads(answer[answer.index(b"{") : answer.rindex(b"}") + 1])


def carry_out(function, arguments):
    try:
        return function(**arguments)
    except Exception as error:
        return f"Sorry: {type(error).__name__}"


def responses(tools, prompt):
    offered = [
        {"name": name, "description": each.__doc__ or ""}
        | (
            {"type": "function", "parameters": schema}
            if (schema := SCHEMAS[each.__name__])
            else {"type": "custom"}
        )
        for name, each in tools.items()
    ]
    history = [{"role": "user", "content": prompt}]
    for _ in range(int(os.environ.get("STEPS", 999))):
        body = {"model": "m", "input": history, "tools": offered}
        if not (
            calls := [
                each for each in post("OPENAI_BASE_URL", "/v1/responses", body)["output"] if "call_id" in each
            ]
        ):
            return
        history += calls
        for call in calls:
            arguments = json.loads(call["arguments"]) if "arguments" in call else {"input": call["input"]}
            result = carry_out(tools[call["name"]], arguments)
            history.append({"type": f"{call['type']}_output", "call_id": call["call_id"], "output": result})


def gemini(tools, prompt):
    offered = [{"name": name, "parametersJsonSchema": SCHEMAS[each.__name__]} for name, each in tools.items()]
    history = [{"role": "user", "parts": [{"text": prompt}]}]
    while True:
        body = {"contents": history, "tools": [{"functionDeclarations": offered}]}
        reply = post("GOOGLE_GEMINI_BASE_URL", "/v1beta/models/m:generateContent", body)["candidates"][0][
            "content"
        ]
        answers = [
            {"name": call["name"], "response": {"output": carry_out(tools[call["name"]], call["args"])}}
            | ({"id": call["id"]} if "id" in call else {})
            for call in filter(None, (part.get("functionCall") for part in reply["parts"]))
        ]
        if not answers:
            return
        history += [reply, {"role": "user", "parts": [{"functionResponse": each} for each in answers]}]


if __name__ == "__main__" and sys.argv[-1] != "--version":
    names, wire, prompt = sys.argv[1:]
    globals()[wire]({name.partition("__")[0]: globals()[name] for name in names.split(",")}, prompt)
