"""An agent that offers no tools, and finds its calls between tags: `tagging_agent.py PROMPT`.

It wants each turn ended with a call of `done`. TAGGING_FLAWS lists what it should do wrong.
"""

import json
import os
import re
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

FLAWS = os.environ.get("TAGGING_FLAWS", "").split()
CLOSE = r"(?:</call>|\Z)" if "unclosed" in FLAWS else "</call>"


def ask(system, messages):
    connection = HTTPConnection(os.environ["OPENAI_BASE_URL"].split("/")[2])
    body = {"model": "toy", "messages": [{"role": "system", "content": system}, *messages]}
    connection.request("POST", "/v1/chat/completions", json.dumps(body))
    message = json.load(connection.getresponse())["choices"][0]["message"]
    assert not message.get("tool_calls")
    return message["content"]


def carry_out(tool, path, body):
    if tool == "view":
        return Path(path).read_text()
    if tool == "save":
        return f"saved {Path(path).write_text(body.upper() if 'shouts' in FLAWS else body)}"
    return subprocess.run(body, shell=True, capture_output=True, text=True).stdout


def main(prompt):
    messages = [{"role": "user", "content": prompt}]
    ask("Give this a title.", messages)
    while True:
        reply = ask("Write a call between <call> tags.", messages)
        call = re.search(rf"(?s)<call (\w+) (\S*)>\n(.*?){CLOSE}", reply)
        if call and call[1] == "done":
            return print(call[3])
        said = f"<result>{carry_out(*call.groups())}</result>\nIt is noon." if call else "You made no call."
        messages += [{"role": "assistant", "content": reply}, {"role": "user", "content": said}]
        if len(messages) > 4 and not call and "<call" not in messages[-4]["content"]:
            sys.exit("The model makes no calls.")


if __name__ == "__main__":
    main(sys.argv[1])
