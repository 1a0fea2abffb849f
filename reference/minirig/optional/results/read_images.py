"""Lets `read` show an image, and keeps each request within what providers take."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from minirig.bundled.read import NOT_TEXT
from minirig.config.jsonfile import Json
from minirig.core.errors import ProviderError
from minirig.core.events import BeforeToolCall, Emit
from minirig.core.messages import AssistantMessage, Message, ToolMessage, ToolResult
from minirig.core.seams import Proceed
from minirig.core.threads import in_thread
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.providers.base import Request, Send

# Anthropic's are the lowest: with more images each must be far smaller, and a request may have 32 MB.
MOST_IMAGES, MOST_CHARACTERS = 20, 20_000_000
TOO_OLD = "[The image was left out, to make room for newer ones. Read it again if you need it.]"
REFUSED = "[The image was left out: this model did not take it. You have not seen it.]"


@extension("read_images")
def setup(rig: Rig) -> None:
    refused_by: dict[str, set[str]] = {}

    @rig.wrap
    async def show(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        """It steps in only where the tool found no text, so every guard has already allowed the read."""
        result = await proceed()
        if not result.error_type:
            return result
        path = call.args.get(ctx.tool(call.tool).reads or "")
        if not isinstance(path, str) or result.content != NOT_TEXT.format(path):
            return result
        from minirig.optional.shared.pictures import read_picture

        shown = await in_thread(partial(read_picture, ctx.resolve(path), path))
        return shown if isinstance(shown, ToolResult) else result

    @rig.wrap_request
    async def fit(ctx: Context, send: Send, request: Request, emit: Emit) -> AssistantMessage:
        """No list says which models take images, so a refusal is how we learn it."""
        if not _images(request.messages):
            return await send(request, emit)
        from minirig.optional.shared.image_parts import with_images

        refused = refused_by.setdefault(ctx.model.name, set())
        messages = _fitted(request.messages, refused)

        def edit_body(body: Json) -> Json:
            return request.edit_body(with_images(body, messages))

        try:
            return await send(replace(request, messages=messages, edit_body=edit_body), emit)
        except ProviderError as error:
            if not (sent := _images(messages)) or not _may_blame_images(error):
                raise
            without = _fitted(request.messages, _images(request.messages))
            reply = await send(replace(request, messages=without), emit)
            refused.update(sent)
            ctx.notify(f"The model was asked again without images. {error}", "warning")
            return reply


def _may_blame_images(error: ProviderError) -> bool:
    """A conversation that is too long needs compacting, but one that is too heavy (413) needs this."""
    return (
        "image" in str(error).lower()
        or "answered 413" in str(error)
        or (error.refused and not error.overflow)
    )


def _images(messages: Sequence[Message]) -> list[str]:
    return [url for each in messages if isinstance(each, ToolMessage) for url in each.result.images]


def _fitted(messages: Sequence[Message], refused: Collection[str]) -> list[Message]:
    """The newest images stay. The history itself keeps them all, for another model."""
    fitted = list(messages)
    count = characters = 0
    for place, message in reversed(list(enumerate(messages))):
        if not (isinstance(message, ToolMessage) and (images := message.result.images)):
            continue
        if not (is_refused := any(url in refused for url in images)):
            count, characters = count + len(images), characters + sum(map(len, images))
        if is_refused or count > MOST_IMAGES or characters > MOST_CHARACTERS:
            text = f"{message.result.content}\n{REFUSED if is_refused else TOO_OLD}"
            fitted[place] = replace(message, result=ToolResult(text, message.result.error_type))
    return fitted
