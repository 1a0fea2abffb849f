"""The line above the prompt: the model, how much context is in use, and the cost so far."""

from minirig.core.messages import AssistantMessage, Message, ToolMessage
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.optional.terminal.rows import clipped, columns, width

CHARACTERS_PER_TOKEN = 4


def _short(number: int) -> str:
    if number < 1000:
        return str(number)
    return f"{number / 1e3:.1f}k" if number < 999_950 else f"{number / 1e6:.1f}M"


def _characters(message: Message) -> int:
    if isinstance(message, ToolMessage):
        return len(message.result.content)
    calls = message.calls if isinstance(message, AssistantMessage) else ()
    return len(message.text) + sum(len(call.arguments) for call in calls)


def _context(history: list[Message], window: object) -> str:
    """The provider's newest count, and an estimate for whatever has come since."""
    counted = uncounted = 0
    for message in reversed(history):
        if isinstance(message, AssistantMessage) and message.usage.input_tokens:
            counted = message.usage.input_tokens + message.usage.output_tokens
            break
        uncounted += _characters(message)
    tokens = counted + uncounted // CHARACTERS_PER_TOKEN
    share = f" ({tokens / window:.0%})" if isinstance(window, int) and window > 0 else ""
    return f"{'~' * bool(uncounted)}{_short(tokens)}{share}"


@extension("status_line")
def setup(rig: Rig) -> None:
    # Only a window that the user has set is known to be the model's.
    window = rig.all_settings.get("compaction", "window")

    @rig.status("status_line")
    def line(ctx: Context) -> str:
        name, context, usage = ctx.model.name, _context(ctx.history, window), ctx.usage
        spent = f"{_short(usage.input_tokens)} in, {_short(usage.output_tokens)} out"
        total = f"{_short(usage.input_tokens + usage.output_tokens)} used"
        if usage.cost is not None:
            spent = total = f"${usage.cost:.4f}" if usage.cost < 1 else f"${usage.cost:.2f}"
        if width([(whole := f"{name} · context {context} · {spent}", "")]) <= columns():
            return whole
        figures = f" · ctx {context} · {total}"
        bare_name = clipped([(name.rpartition("/")[2], "")], max(columns() - len(figures), 4))
        return "".join(text for text, _ in bare_name) + figures
