"""What the model is offered, and how calls and results are spelt."""

import json

from choices import STYLE, Declined

# For each tool: what it does, its required parameters and its optional ones.
TOOLS = {
    "Show": ("Look at a file. Lines count from 0.", {"file": str}, {"skip": int, "take": int}),
    "Put": ("Set a file's content.", {"body": str, "file": str}, {}),
    "Swap": ("Exchange text in a file.", {"file": str, "find": str, "becomes": str}, {"everywhere": bool}),
    "Run": ("Run a script in sh.", {"script": str}, {"seconds": int, "detach": bool}),
}
_JSON_TYPES = {str: "string", int: "integer", bool: "boolean"}


def offers():
    return [
        {"name": name, "description": about, "input_schema": _schema(required, optional)}
        for name, (about, required, optional) in TOOLS.items()
    ]


def _schema(required, optional):
    properties = {name: {"type": _JSON_TYPES[kind]} for name, kind in (required | optional).items()}
    return {"type": "object", "properties": properties, "required": list(required)}


def parse_arguments(text):
    """What could not be sent back to a provider counts as no arguments, which no tool takes."""
    try:
        arguments = json.loads(text)
        json.dumps(arguments, ensure_ascii=False).encode()
    except ValueError:
        return {}
    return arguments if isinstance(arguments, dict) else {}


def check(name, arguments):
    if name not in TOOLS:
        raise Declined(f"choose among {', '.join(TOOLS)}")
    _, required, optional = TOOLS[name]
    if missing := required.keys() - arguments.keys():
        raise Declined(f"it takes a JSON object with {', '.join(sorted(missing))}")
    for key, value in arguments.items():
        if type(value) is not (required | optional).get(key):
            raise Declined(f"{key} does not fit the schema")


def result(call, facts, *, done=True):
    if STYLE.json_results:
        text = json.dumps({"carried_out": done, **facts})
    else:
        text = "\n".join(["== yes ==" if done else "== no ==", *(f"[{k}]\n{v}" for k, v in facts.items())])
    return {"tool_use_id": call["id"], "content": text, "is_error": not done}


def refusal(call, reason):
    return result(call, {"because": reason}, done=False)
