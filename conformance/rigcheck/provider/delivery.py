"""Turns a reply and its delivery into bytes, with the places to hold and to stop."""

import json
from dataclasses import dataclass

from rigcheck.provider.neutral import Frame, Json, Reply, Request
from rigcheck.provider.wire import Wire
from rigcheck.spec.steps import Delivery, Point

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


def json_response(status: int, data: Json) -> Response:
    return Response(status, [_json(data)])


def build(wire: Wire, request: Request, reply: Reply, delivery: Delivery) -> Response:
    if delivery.status:
        return json_response(delivery.status, wire.error(delivery.status, delivery.message))
    if request.stream:
        return _streamed(wire, list(wire.stream(request, reply, delivery)), delivery)
    if delivery.drop and delivery.drop_as == "error":
        return json_response(500, wire.error(500, delivery.message))
    body = _json(wire.whole(request, reply, delivery))
    parts = [body[:1], body[1 : len(body) // 2], body[len(body) // 2 : -1], body[-1:]]
    places: dict[Point | None, int] = {"start": 1, "middle": 2, "end": 3}
    sent = parts[: places.get(delivery.drop)]
    return Response(
        200, sent, "application/json", places.get(delivery.hold), bool(delivery.drop), delivery.split_bytes
    )


def _streamed(wire: Wire, frames: list[Frame], delivery: Delivery) -> Response:
    end = next(index for index, frame in enumerate(frames) if frame.phase == "end")
    deltas = [index for index, frame in enumerate(frames) if frame.phase == "delta"] or [end]
    places: dict[Point | None, int] = {"start": 1, "middle": deltas[len(deltas) // 2], "end": end}
    frames = frames[: places.get(delivery.drop)]
    if delivery.drop and delivery.drop_as == "error":
        frames.append(wire.error_frame(delivery.message, len(frames)))
    parts = [_event(frame, delivery.framing) for frame in frames]
    cut = bool(delivery.drop) and delivery.drop_as == "cut"
    return Response(200, parts, "text/event-stream", places.get(delivery.hold), cut, delivery.split_bytes)


def _event(frame: Frame, framing: str) -> bytes:
    data = frame.data.encode() if isinstance(frame.data, str) else _json(frame.data)
    colon = b":" if framing == "no-space" else b": "
    lines = [b": keep-alive", b""] if framing == "comments" else []
    lines += [b"event" + colon + frame.event.encode()] if frame.event else []
    return (b"\r\n" if framing == "crlf" else b"\n").join([*lines, b"data" + colon + data, b"", b""])


def _json(data: Json) -> bytes:
    # Raw UTF-8, as real providers send. Half a surrogate pair comes out as its JSON escape.
    return _ENCODER.encode(data).encode(errors="backslashreplace")
