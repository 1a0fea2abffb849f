"""Turns a reply and its delivery into bytes, with the places to hold and to stop."""

import codecs
import json
import math
import time
from dataclasses import dataclass, field, replace
from email.utils import formatdate
from typing import Any

from rigcheck.provider.neutral import Frame, Json, Reply, Request
from rigcheck.provider.rewrite import rewritten
from rigcheck.provider.wire import Wire
from rigcheck.spec.replies import Delivery, Point
from rigcheck.spec.wires import WIRES

_ENCODER = json.JSONEncoder(ensure_ascii=False)


@dataclass(frozen=True)
class Response:
    status: int
    parts: list[bytes]
    content_type: str = "application/json"
    hold_at: int | None = None
    """Wait for the release before this part."""
    cut: bool = False
    split_bytes: int | None = None
    headers: dict[str, str] = field(default_factory=dict)


def json_response(status: int, data: Json) -> Response:
    return Response(status, [_bytes(data)])


def build(wire: Wire, request: Request, reply: Reply, delivery: Delivery) -> Response:
    headers = {name.lower(): value for name, value in delivery.headers.items()}
    if delivery.retry_at:  # a date has whole seconds
        headers["retry-after"] = formatdate(math.ceil(time.time() + delivery.retry_at), usegmt=True)
    return replace(_response(wire, request, reply, delivery), headers=headers)


def _response(wire: Wire, request: Request, reply: Reply, delivery: Delivery) -> Response:
    if isinstance(delivery.body, str):
        return Response(delivery.status or 200, [_bytes(delivery.body)], "text/plain")
    if delivery.body is not None:
        return Response(delivery.status or 200, [_bytes(delivery.body)])
    if delivery.status:
        return json_response(delivery.status, wire.error(delivery.status, delivery.message, delivery.code))
    if request.stream:
        response = _streamed(wire, list(wire.stream(request, reply, delivery)), delivery)
        escapes = WIRES[request.wire].escapes_separators
        return replace(response, parts=[*map(_without_separators, response.parts)]) if escapes else response
    if delivery.drop and delivery.drop_as == "error":
        return json_response(500, wire.error(500, delivery.message, delivery.code))
    whole = rewritten([Frame("end", wire.whole(request, reply, delivery))], delivery.rewrite)
    body = b"".join(_bytes(frame.data) for frame in whole[-1:])
    parts = [body[:1], body[1 : len(body) // 2], body[len(body) // 2 : -1], body[-1:]]
    places: dict[Point | None, int] = {"start": 1, "middle": 2, "end": 3}
    sent = parts[: places.get(delivery.drop)]
    return Response(
        200, sent, "application/json", places.get(delivery.hold), bool(delivery.drop), delivery.split_bytes
    )


def _streamed(wire: Wire, frames: list[Frame], delivery: Delivery) -> Response:
    frames = rewritten(frames, delivery.rewrite)
    end = next((index for index, frame in enumerate(frames) if frame.phase == "end"), len(frames))
    deltas = [index for index, frame in enumerate(frames) if frame.phase == "delta"] or [end]
    opening = sum(frame.phase == "open" for frame in frames[:1])  # on some wires, the first is a delta
    places: dict[Point | None, int] = {"start": opening, "middle": deltas[len(deltas) // 2], "end": end}
    frames = frames[: places.get(delivery.drop)]
    if delivery.drop and delivery.drop_as == "error":
        frames.append(wire.error_frame(delivery.message, len(frames), delivery.code))
    parts = [_event(frame, delivery.framing) for frame in frames]
    if delivery.framing == "bom":
        parts[:1] = [codecs.BOM_UTF8 + b"".join(parts[:1])]
    cut = bool(delivery.drop) and delivery.drop_as == "cut"
    return Response(200, parts, "text/event-stream", places.get(delivery.hold), cut, delivery.split_bytes)


def _without_separators(data: bytes) -> bytes:
    return data.replace("\u2028".encode(), rb"\u2028").replace("\u2029".encode(), rb"\u2029")


def _event(frame: Frame, framing: str) -> bytes:
    data = _bytes(frame.data)
    colon = b":" if framing == "no-space" else b": "
    lines = [b": keep-alive", b""] if framing == "comments" else []
    lines += [b"event" + colon + frame.event.encode()] if frame.event else []
    return (b"\r\n" if framing == "crlf" else b"\n").join([*lines, b"data" + colon + data, b"", b""])


def _bytes(data: Any) -> bytes:
    # Raw UTF-8, as real providers send. Half a surrogate pair comes out as its JSON escape.
    return (data if isinstance(data, str) else _ENCODER.encode(data)).encode(errors="backslashreplace")
