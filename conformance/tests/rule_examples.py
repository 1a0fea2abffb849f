"""For each rule of each wire, bodies on both sides of it: {wire: {rule: (legal, illegal)}}."""

import base64
from functools import cache
from io import BytesIO

from PIL import Image


@cache
def picture(kind="PNG", size=(8, 8)):
    file = BytesIO()
    Image.new("L", size).save(file, kind)
    return file.getvalue()


def b64(data):
    return base64.b64encode(data).decode()


def data_url(data, media_type="image/png"):
    return f"data:{media_type};base64,{b64(data)}"


def without(body, key):
    return {name: value for name, value in body.items() if name != key}


def user(content):
    return {"role": "user", "content": content}


def assistant(content, **fields):
    return {"role": "assistant", "content": content, **fields}


def schema(**properties):
    return {"type": "object", "properties": properties}


def text(words):
    return {"type": "text", "text": words}


HELLO = user("hello")
THOUGHT = {"type": "reasoning", "id": "rs_1", "summary": []}
MB = 1024 * 1024
KINDS = ("PNG", "JPEG", "GIF", "WEBP")
JUNK = [b"", b"text", picture()[:8] + b"junk" * 20, picture()[:45], picture("JPEG")[:-12], picture("BMP")]
ODD_NAMES = ["a.b", "a b", "é", "a\0", "a\n"]
STRING = {"type": "string"}
NO_PARAMETERS = schema()
CLOSED = {"additionalProperties": False}
EITHER = [{"required": ["a"]}, {"required": ["b"]}]


def shared(turn, offering, longest_name):
    """`turn` makes a body with one call and its result, and `offering` one with tools."""
    return {
        "unicode": (
            [turn(result="🙂\0\ufffd")],
            [turn(result="\ud83d"), turn(result="\udcff"), offering(schema=schema(a={"title": "\ud83d"}))],
        ),
        "tool-name": (
            [offering("A-z_9"), offering("n" * longest_name)],
            [offering(name) for name in (*ODD_NAMES, "n" * (longest_name + 1))],
        ),
        "unique-tools": ([offering("a", "A")], [offering("a", "b", "a")]),
    }


def shared_by_openai(turn, offering, showing, longest_name):
    strict = {**schema(a=STRING), "required": ["a"], **CLOSED}
    array = {"type": "array"}
    return shared(turn, offering, longest_name) | {
        "arguments": (
            [turn(arguments=each) for each in ("", '{"a": 1}')],
            [turn(arguments=each) for each in ("{path: ]", "[1]", "null")],
        ),
        "call-name": (
            [turn(name="never-offered"), turn(name="n" * longest_name)],
            [turn(name=name) for name in (*ODD_NAMES, "", "n" * (longest_name + 1))],
        ),
        "call-id": ([turn(id="a.b:0"), turn(id="i" * 64)], [turn(id="i" * 65), turn(id="")]),
        "schema-root": (
            [offering(schema=each) for each in (None, {}, {"properties": {}}, schema(anyOf=STRING))]
            + [offering(schema=schema(**{"a[]": {"anyOf": [STRING]}}))],
            [offering(schema={**schema(), key: EITHER}) for key in ("anyOf", "oneOf", "allOf", "enum", "not")]
            + [offering(schema=STRING), offering(schema={"title": "t"})],
        ),
        "array-items": (
            [offering(schema=schema(a={**array, "items": {}}, b=True, c={"default": array}))],
            [
                offering(schema=schema(a=each))
                for each in (array, {"type": ["array", "null"]}, {**array, "items": array}, schema(b=array))
            ],
        ),
        "strict-schema": (
            [offering(schema=strict, strict=True), offering(schema=schema(a=STRING), strict=False)],
            [
                offering(schema=each, strict=True)
                for each in (
                    without(strict, "required"),
                    without(strict, "additionalProperties"),
                    {**strict, "$defs": {"inner": schema()}},
                )
            ],
        ),
        "image-url": (
            [showing("https://example.com/a.png"), showing(data_url(picture("JPEG"), "image/png"))],
            [showing(each) for each in (b64(picture()), "file:///a.png", data_url(picture(), "text/plain"))],
        ),
        "image-bytes": (
            [showing(data_url(picture(kind))) for kind in KINDS]
            + [showing(data_url(picture(size=(9000, 8))))],
            [showing(data_url(junk)) for junk in JUNK] + [showing("data:image/png;base64,é")],
        ),
    }


def chat_examples():
    def body(*messages, **fields):
        return {"model": "m", "messages": [HELLO, *messages], **fields}

    def call(id="c", name="read", arguments="{}"):
        return {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}}

    def answer(id="c", content="done"):
        return {"role": "tool", "tool_call_id": id, "content": content}

    def calling(*calls, result="done"):
        return body(assistant(None, tool_calls=list(calls)), *(answer(each["id"], result) for each in calls))

    def turn(result="done", **fields):
        return calling(call(**fields), result=result)

    def offering(*names, schema=None, **fields):
        functions = ({"name": name, "parameters": schema, **fields} for name in names or ["read"])
        return body(tools=[{"type": "function", "function": function} for function in functions])

    def image(url):
        return {"type": "image_url", "image_url": {"url": url}}

    def many(count):
        return [f"n{number}" for number in range(count)]

    asks, png = assistant(None, tool_calls=[call()]), image(data_url(picture()))
    return shared_by_openai(turn, offering, lambda url: body(user([image(url)])), 64) | {
        "pairing": (
            [body(asks, answer(), HELLO)],
            [body(asks), body(answer()), body(asks, HELLO, answer()), body(asks, assistant(""), answer())],
        ),
        "required": ([body()], [without(body(), "model"), body() | {"messages": []}]),
        "ranges": (
            [body(temperature=2, top_p=0, n=None, presence_penalty=-2, top_k=500)],
            [body(temperature=2.1), body(top_p=-0.1), body(n=0), body(temperature="1")],
        ),
        "stream-options": (
            [body(stream=True, stream_options={"include_usage": True}), body(stream_options=None)],
            [body(stream_options={"include_usage": True})],
        ),
        "content": (
            [body(assistant(""), user([text("")])), turn(result=""), body(assistant(None, refusal="No."))],
            [body(assistant(None)), body(user([])), body({"role": "user"}), turn(result=None)],
        ),
        "part-type": (
            [body(user([text("a"), png])), turn(result=[text("a")])],
            [turn(result=[png]), body(assistant([png])), body(user([{"type": "input_text", "text": "a"}]))],
        ),
        "call-count": (
            [calling(*map(call, many(128))), body(assistant("a", tool_calls=None))],
            [calling(*map(call, many(129))), body(assistant("a", tool_calls=[]))],
        ),
        "call-shape": (
            [calling({"id": "c", "type": "custom", "custom": {"name": "patch", "input": "free text"}})],
            [calling(without(call(), "type")), turn(arguments=None), turn(arguments={}), turn(id=1)],
        ),
        "tool-shape": (
            [body(tools=[]), body(tools=[{"type": "custom", "custom": {"name": "patch"}}])],
            [
                body(tools=[{"type": "function", "name": "read"}]),
                body(tools=[{"function": {"name": "read"}}]),
            ],
        ),
        "tool-count": ([offering(*many(128))], [offering(*many(129))]),
    }


def responses_examples():
    def body(*entries, **fields):
        return {"model": "m", "input": [HELLO, *entries], **fields}

    def call(id="c", name="read", arguments="{}"):
        return {"type": "function_call", "call_id": id, "name": name, "arguments": arguments}

    def answer(id="c", output="done"):
        return {"type": "function_call_output", "call_id": id, "output": output}

    def turn(result="done", id="c", **fields):
        return body(call(id, **fields), answer(id, result))

    def offering(*names, schema=None, **fields):
        tools = (
            {"type": "function", "name": name, "parameters": schema, **fields} for name in names or ["read"]
        )
        return body(tools=list(tools))

    def image(url):
        return {"type": "input_image", "image_url": url}

    def part(kind, words="a"):
        return {"type": kind, "text": words}

    examples = shared_by_openai(turn, offering, lambda url: turn(result=[image(url)]), 128)
    (read,) = offering()["tools"]
    space = {"type": "namespace", "name": "files", "description": "", "tools": [read]}
    examples["unique-tools"][0].append(body(tools=[read, space]))
    examples["image-url"][0].append(body(user([{"type": "input_image", "file_id": "file_1"}])))
    return examples | {
        "pairing": ([body(call(), HELLO, answer())], [body(call()), body(answer())]),
        "ranges": ([body(max_output_tokens=16)], [body(max_output_tokens=15), body(temperature=3)]),
        "content": (
            [body(assistant(""), user([part("input_text", "")])), turn(result=""), {"input": "hello"}],
            [body(assistant(None)), turn(result=None), turn(arguments={})],
        ),
        "part-type": (
            [body(assistant([part("output_text")]), user([part("input_text")]))],
            [body(user([part("output_text")])), body(user([text("a")])), turn(result=[text("a")])],
        ),
        "result-size": (
            [turn(result="x" * 10 * MB)],
            [turn(result="x" * (10 * MB + 1)), turn(result=[part("input_text", "x" * (10 * MB + 1))])],
        ),
        "reasoning-item": (
            [
                body(THOUGHT, call(), answer()),
                body(THOUGHT | {"encrypted_content": "e"}, call(), answer(), store=False),
                body(without(THOUGHT, "id"), call(), answer(), store=False),
            ],
            [body(THOUGHT, call(), answer(), store=False)],
        ),
        "item-id": (
            [body(call() | {"id": each}, answer()) for each in ("fc_1", None)],
            [body(call() | {"id": each}, answer()) for each in ("call_1", "")],
        ),
        "tool-shape": (
            [body(tools=[{"type": "web_search"}]), offering(*(f"n{number}" for number in range(129)))],
            [body(tools=[{"type": "function", "function": {"name": "read"}}]), body(tools=[{"name": "a"}])],
        ),
    }


def anthropic_examples():
    def body(*messages, **fields):
        return {"model": "m", "max_tokens": 9, "messages": [HELLO, *messages], **fields}

    def asks(id="c", name="read", arguments=None):
        return assistant([{"type": "tool_use", "id": id, "name": name, "input": arguments or {}}])

    def answer(id="c", content="done", **fields):
        return {"type": "tool_result", "tool_use_id": id, "content": content, **fields}

    def turn(result="done", id="c", name="read", arguments=None, **fields):
        return body(asks(id, name, arguments), user([answer(id, result, **fields)]))

    def offering(*names, schema=NO_PARAMETERS):
        return body(tools=[{"name": name, "input_schema": schema} for name in names or ["read"]])

    def image(data, media_type="image/png"):
        return {"type": "image", "source": {"type": "base64", "media_type": media_type, "data": b64(data)}}

    def showing(size=(8, 8), count=1, padded_to=0):
        return turn(result=[image(picture(size=size).ljust(padded_to, b"\0"))] * count)

    def marked(count):
        return body(system=[text("a") | {"cache_control": {"type": "ephemeral"}}] * count)

    wait = {"type": "wait_20261101", "name": "wait"}
    search = {"type": "web_search_20250305", "name": "web_search"}
    return shared(turn, offering, 128) | {
        "pairing": (
            [body(asks(), user([answer()]), HELLO)],
            [
                body(asks()),
                body(assistant("a"), user([answer()])),
                body(asks(), HELLO, assistant("a"), user([answer()])),
            ],
        ),
        "arguments": ([turn(arguments={"a": 1})], [turn(arguments="{}"), turn(arguments=[1])]),
        "required": (
            [body(max_tokens=0)],
            [without(body(), "max_tokens"), without(body(), "model"), body() | {"messages": []}]
            + [body(max_tokens=each) for each in (None, -1, 1.5, "9")],
        ),
        "role": (
            [body({"role": "system", "content": "a"})],
            [body({"role": "developer", "content": "a"})],
        ),
        "thinking": (
            [
                body(thinking={"type": "adaptive"}),
                body(max_tokens=2000, thinking={"type": "enabled", "budget_tokens": 1024}),
            ],
            [body(thinking={"type": "enabled", "budget_tokens": 1023}), body(thinking={"type": "enabled"})],
        ),
        "empty-text": (
            [turn(result=""), turn(result=[]), body(system="")],
            [body(user([text(""), text("a")])), turn(result=[text("")]), body(system=[text("")])],
        ),
        "content": (
            [body(assistant([])), body(assistant("")), body(user([image(picture())]))],
            [body(assistant([]), HELLO), body(assistant(""), HELLO), body(user([text(" \n")]))],
        ),
        "prefill": ([body(assistant("a")), body(assistant("a "), user("b "))], [body(assistant("a\n"))]),
        "results-first": (
            [body(asks(), user([answer(), text("a")]))],
            [body(asks(), user([image(picture()), answer()])), body(asks(), assistant([answer()]))],
        ),
        "empty-error": (
            [turn(result="", is_error=False), turn(is_error=True)],
            [turn(result="", is_error=True), turn(result=[], is_error=True)],
        ),
        "result-status": (
            [turn(status="failed"), turn(status="running") | {"tools": [wait]}],
            [turn(status="failed", is_error=True), turn(status="running")],
        ),
        "call-name": ([turn(name="n" * 200), turn(name="git diff")], [turn(name="n" * 201), turn(name="")]),
        "call-id": ([turn(id="A-z_9" * 20)], [turn(id="functions.read:0"), turn(id="")]),
        "schema-root": (
            [
                offering(schema={"type": "object", "not": {"required": ["a"]}}),
                body(tools=[search]),
                offering(schema=schema(a={"anyOf": [STRING]}, b={"type": "array"})),
            ],
            [offering(schema={**schema(), key: EITHER}) for key in ("anyOf", "oneOf", "allOf")]
            + [offering(schema=each) for each in (None, {}, STRING)],
        ),
        "schema-draft": (
            [
                offering(schema={"$schema": "http://json-schema.org/draft-07/schema#", **schema()}),
                offering(schema=schema(a={"pattern": r"\p{L}", "nullable": True})),
            ],
            [offering(schema=schema(a=each)) for each in ({"type": "text"}, {"required": True}, "string")],
        ),
        "parameter-name": (
            [offering(schema=schema(**{"a.b-c": schema(**{"d[]": STRING}), "n" * 64: STRING}))],
            [offering(schema=schema(**{name: STRING})) for name in ("a[]", "$a", "n" * 65)],
        ),
        "thinking-signature": (
            [body(HELLO, assistant([{"type": "thinking", "thinking": "", "signature": "s"}, text("a")]))],
            [body(HELLO, assistant([{"type": "thinking", "thinking": "Hm."}, text("a")]))],
        ),
        "cache-marks": ([marked(4)], [marked(5)]),
        "image-bytes": (
            [turn(result=[image(picture(kind), f"image/{kind.lower()}")]) for kind in KINDS],
            [turn(result=[image(junk)]) for junk in JUNK],
        ),
        "image-type": (
            [body(user([{"type": "image", "source": {"type": "url", "url": "https://example.com/a"}}]))],
            [turn(result=[image(picture("JPEG"), each)]) for each in ("image/png", "image/jpg", None)],
        ),
        "image-size": (
            [
                showing((8000, 1)),
                showing((2001, 1), 20),
                showing((2000, 1), 600),
                showing(padded_to=10 * MB * 3 // 4),
            ],
            [
                showing((1, 8001)),
                showing((2001, 1), 21),
                showing(count=601),
                showing(padded_to=10 * MB * 3 // 4 + 1),
            ],
        ),
        "request-size": ([body(*[user("x" * MB)] * 30)], [body(*[user("x" * MB)] * 33)]),
    }


def gemini_examples():
    def said(role, *parts):
        return {"role": role, "parts": list(parts)}

    def call(name="t", **fields):
        return {"functionCall": {"name": name, "args": {}, **fields}}

    def result(name="t", **fields):
        return {"functionResponse": {"name": name, "response": {"output": "ok"}, **fields}}

    def body(*contents):
        return {"contents": [said("user", {"text": "hello"}), *contents]}

    def turn(calls, results):
        return body(said("model", *calls), said("user", *results))

    def offering(*names, **fields):
        return body() | {
            "tools": [{"functionDeclarations": [{"name": name, **fields} for name in names or "t"]}]
        }

    picture_part = {"inlineData": {"mimeType": "image/png", "data": b64(picture())}}
    snake = [{"function_call": {"name": "t"}}], [{"function_response": {"name": "t", "response": {}}}]
    odd = ({"$schema": "x"}, schema(a={"const": 1}), schema(a={"anyOf": [{"type": ["string", "null"]}]}))
    return {
        "pairing": (
            [
                turn([call(), call()], [result(), picture_part, result()]),
                turn([call(id="1"), call(id="1")], [result(id="1"), result(id="1")]),
                turn([call()], [result(id="made up")]),
                turn(*snake),
            ],
            [
                turn([call(), call()], [result()]),
                turn([call()], [result(), result()]),
                turn([call()], [{"text": "next"}]),
                turn([{"text": "no call"}], [result()]),
            ],
        ),
        "first-turn": (
            [{"contents": {"parts": {"text": "hello"}}}],
            [{"contents": [said("model", call()), said("user", result())]}],
        ),
        "content": ([body(said("model", {"text": "hi"}))], [{"contents": []}, body(said("model"))]),
        "arguments": ([turn([call(args=None)], [result()])], [turn([call(args="{}")], [result()])]),
        "result-shape": (
            [turn([call()], [result(response={})])],
            [turn([call()], [each]) for each in (result(name=""), result(response="ok"))],
        ),
        "tool-name": (
            [offering("_a.b:c-9"), offering("n" * 128)],
            [offering(name) for name in ("9a", "a b", "é", "a\n", "n" * 129)],
        ),
        "unique-tools": ([offering("a", "A")], [offering("a", "b", "a")]),
        "one-schema": (
            [offering(parameters=schema(a=STRING))],
            [offering(parameters=schema(a=STRING), parametersJsonSchema=schema())],
        ),
        "schema-keywords": (
            [offering(parametersJsonSchema=each) for each in odd]
            + [offering(parameters=schema(const={"type": "STRING", "maxLength": 1}))],
            [offering(parameters=each) for each in odd],
        ),
        "array-items": (
            [offering(parameters=schema(a={"type": "ARRAY", "items": STRING}))],
            [offering(parameters=schema(a={"type": kind})) for kind in ("ARRAY", "array")],
        ),
        "required-defined": (
            [offering(parameters=schema(a=STRING) | {"required": ["a"]})],
            [offering(parameters=schema(a=STRING) | {"required": ["b"]})],
        ),
    }


EXAMPLES = {
    "openai-chat": chat_examples,
    "openai-responses": responses_examples,
    "anthropic": anthropic_examples,
    "gemini": gemini_examples,
}
