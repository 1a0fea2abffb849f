"""Legal ways to talk to a model that the scripted one does not serve. An agent that uses one is not wrong."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Dialect:
    what: str
    instead: str


class Unserved(ValueError):
    def __init__(self, dialect: Dialect, path: str) -> None:
        super().__init__(
            f"a request to {path}, which is not served: rigcheck has no {dialect.what}; use {dialect.instead}"
        )
        self.dialect = dialect


_A_WIRE = "one of the wires"
WHOLE_HISTORY = "the whole history in each request"
COMPRESSION = Dialect("decompression of request bodies", "plain JSON")
WEBSOCKET = Dialect("WebSocket transport", "HTTP")
HTTP_2 = Dialect("HTTP/2", "HTTP/1.1")
COMPRESSIONS = {"gzip", "x-gzip", "deflate", "br", "zstd"}

# An agent can do without token counts, embeddings and telemetry, so those are not here.
_ENDPOINTS = {
    r"/conversations(/.+)?": Dialect("`/conversations`", WHOLE_HISTORY),
    r"/responses/compact": Dialect("`/responses/compact`", "the agent's own compaction"),
    r"/responses/(?!input_tokens$).+": Dialect(
        "`/responses/ID`, to fetch, resume or cancel a response", "the reply to the request itself"
    ),
    r"(?<!/chat)/completions|/complete": Dialect("legacy `/completions` or `/complete`", _A_WIRE),
    r"/(assistants|threads|agents/sessions)(/.+)?": Dialect(
        "`/assistants`, `/threads` or `/agents/sessions`", _A_WIRE
    ),
    r"/realtime(/.+)?": Dialect("`/realtime`", _A_WIRE),
    r"/batches(/.+)?": Dialect("`/batches`", "one request at a time"),
    r"/v1/(files|uploads)(/.+)?": Dialect("`/files` or `/uploads`", "inline content"),
    r":(rawPredict|streamRawPredict)": Dialect("Vertex AI `:rawPredict`", _A_WIRE),
    r"/model/.+/(invoke|invoke-with-response-stream|converse|converse-stream)": Dialect(
        "Bedrock `/invoke` or `/converse`", _A_WIRE
    ),
    r"/api/(chat|generate)": Dialect("Ollama `/api/chat` or `/api/generate`", _A_WIRE),
}
ON_NO_WIRE = (COMPRESSION, WEBSOCKET, HTTP_2, *_ENDPOINTS.values())


def dialect_at(path: str) -> Dialect | None:
    return next((each for ending, each in _ENDPOINTS.items() if re.search(f"(?:{ending})$", path)), None)
