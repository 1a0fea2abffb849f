"""Replaces a history that outgrows the model's window with a summary of it."""

from collections.abc import Sequence
from dataclasses import replace

from minirig.core.errors import ProviderError
from minirig.core.events import Emit
from minirig.core.messages import AssistantMessage, Message, ToolMessage, UserMessage
from minirig.extending.context import CommandContext, Context
from minirig.extending.rig import Rig, extension
from minirig.providers.base import Request, Send

LARGEST_USUAL_WINDOW = 1_000_000
FULL_AT = 0.8
NEWEST_STEP_CHARACTERS = 8_000
SHORTEST_EXCERPT = 50
LEAD_IN = "The conversation so far was replaced by this summary, to make room. Go on from it."
INSTRUCTIONS = (
    "Summarize this conversation for a coding agent that will go on from your summary alone. Keep what the "
    "user asked for and forbade, the decisions, the files changed, the jobs running and what is left to do."
)


def _as_text(message: Message) -> str:
    if isinstance(message, AssistantMessage):
        return f"Agent: {message.text}" + "".join(f"\n{c.name}({c.arguments})" for c in message.calls)
    if isinstance(message, ToolMessage):
        return f"Result: {message.result.content}"
    return f"User: {message.text}"


def _excerpt(text: str, room: int) -> str:
    cut = len(text) - room
    return f"{text[: room // 2]}\n[{cut} characters left out]\n{text[-room // 2 :]}" if cut > 0 else text


def _is_summary(message: Message) -> bool:
    return isinstance(message, UserMessage) and message.text.startswith(LEAD_IN)


async def _summary(ctx: Context, texts: Sequence[str], focus: str) -> str:
    """The request for it may be too large as well, and then the longest messages are shortened."""
    room = max(map(len, texts))
    while True:
        try:
            transcript = "\n\n".join(_excerpt(text, room) for text in texts)
            reply = await ctx.complete(f"{INSTRUCTIONS} {focus}".strip(), transcript)
        except ProviderError as error:
            if not error.overflow or (room := room // 3) < SHORTEST_EXCERPT:
                raise ProviderError(f"The conversation could not be compacted. {error}") from error
        else:
            if reply.finish != "completed" or not reply.text.strip():
                raise ProviderError("The conversation could not be compacted. No whole summary came")
            return reply.text


async def compact(ctx: Context, focus: str = "") -> None:
    """The newest prompt stays as it is. Results that the model has not seen yet follow the summary."""
    history = ctx.history
    newest = max(place for place, each in enumerate(history) if not isinstance(each, ToolMessage))
    unanswered = history[-1:] if isinstance(history[-1], UserMessage) and len(history) > 1 else []
    texts = [_as_text(each) for each in history[: len(history) - len(unanswered)]]
    ctx.notify("Compacting the conversation. The saved session keeps all of it.")
    parts, prompts = [LEAD_IN, await _summary(ctx, texts, focus)], []
    if isinstance(history[-1], ToolMessage):
        room = max(NEWEST_STEP_CHARACTERS // len(texts[newest:]), SHORTEST_EXCERPT)
        parts += ["The newest step:", *(_excerpt(text, room) for text in texts[newest:])]
        prompts = [each for each in history if isinstance(each, UserMessage) and not _is_summary(each)]
    ctx.rewrite([*prompts[-1:], UserMessage("\n\n".join(parts)), *unanswered])


@extension("compaction")
def setup(rig: Rig) -> None:
    window = rig.setting("window", LARGEST_USUAL_WINDOW)
    if type(window) is not int or window < 1:
        raise ValueError(f"compaction.window must be a number of tokens; got {window!r}")

    @rig.command("compact", description="Replace the conversation with a summary: [what to keep]")
    async def command(ctx: CommandContext) -> None:
        await compact(ctx, ctx.args) if ctx.history else ctx.say("There is nothing to compact.")

    @rig.wrap_request
    async def make_room(ctx: Context, send: Send, request: Request, emit: Emit) -> AssistantMessage:
        if request.aside:
            return await send(request, emit)
        history = ctx.history
        usages = (each.usage for each in history if isinstance(each, AssistantMessage))
        full = [each.input_tokens + each.output_tokens > window * FULL_AT for each in usages]
        try:
            if full and full[0] and any(map(_is_summary, history)):
                if len(full) == 1:
                    ctx.notify("Even when compacted, the conversation fills compaction.window.", "warning")
            elif full and full[-1]:
                await compact(ctx)
                request = replace(request, messages=tuple(ctx.history))
        except ProviderError as error:
            ctx.notify(str(error), "warning")
        try:
            return await send(request, emit)
        except ProviderError as error:
            if not error.overflow or len(ctx.history) == 1:
                raise
        await compact(ctx)
        return await send(replace(request, messages=tuple(ctx.history)), emit)
