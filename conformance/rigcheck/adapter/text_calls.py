"""How an adapter describes an agent whose calls are text in the model's reply."""

from collections.abc import Mapping
from typing import Any

from rigcheck.errors import CannotTry, Unsupported
from rigcheck.fields import Model, Pattern
from rigcheck.spec.cases import Case
from rigcheck.spec.hosts import Host
from rigcheck.spec.steps import Step
from rigcheck.template import TemplateError, render

NATIVE = "native_calls"
TEMPLATE_NAMES = ("tool", "args")


class TextCalls(Model):
    marker: Pattern
    """Found in the system or user text of a request that explains the tools, and in no side request."""
    call: str | dict[str, str]
    """A call as the model writes it, from `tool` and `args`. One template, or one for each tool."""
    result: Pattern | None = None
    """Its first group finds the result in what follows the reply. The default is all but the prompts."""
    cannot_hold: Pattern | None = None
    """Found in an argument that the form has no way to write, such as one with its closing tag."""
    hosts: list[Host] | None = None
    """The hosts in which calls are text. The default is all."""

    def used_in(self, host: Host) -> bool:
        return self.hosts is None or host in self.hosts

    def write(self, tool: str, args: Mapping[str, Any]) -> str:
        """Sending something near to what the case means would judge the adapter, not the agent."""
        template = self.call if isinstance(self.call, str) else self.call.get(tool)
        if template is None:
            raise Unsupported(f"the adapter has no text for a call to {tool}")
        try:
            text = _fill(template, tool, args)
        except TemplateError as error:
            raise CannotTry(f"the adapter's text for a call to {tool} failed: {error}") from error
        for name in (name for name, value in args.items() if value):
            if _is_the_same_without(name, text, template, tool, args):
                raise Unsupported(f"a call to {tool} has no place for `{name}` in text", needs=[NATIVE])
        return text


def _fill(template: str, tool: str, args: Mapping[str, Any]) -> str:
    return str(render(template + "\n", {"tool": tool, "args": dict(args)})).removesuffix("\n")


def _is_the_same_without(name: str, text: str, template: str, tool: str, args: Mapping[str, Any]) -> bool:
    try:
        return text == _fill(template, tool, {key: value for key, value in args.items() if key != name})
    except TemplateError:
        return False


def is_about_native_calls(case: Case) -> bool:
    has_calls = any(step.call for step in case.steps)
    requests = [
        each for step in case.steps for check in step.checks for each in (check.request, check.retry) if each
    ]
    return any(map(_shapes_a_native_call, case.steps)) or any(
        each.given("tools", "offers", "withholds", "tool") or (has_calls and each.reasoning)
        for each in requests
    )


def _shapes_a_native_call(step: Step) -> bool:
    """Without ids, nothing pairs the results of several calls with them."""
    if len(step.call) != 1:
        return bool(step.call)
    call = step.call[0]
    return bool(
        call.given("described", "raw", "override", "id", "think")
        or (call.unknown and call.tool is not None)
        or any(delivery.given("packed", "interleave", "rewrite") for delivery in step.deliver)
    )
