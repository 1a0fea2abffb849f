"""The parameters of a tool that a case calls by its name, where the agent may have named them itself."""

from typing import Any

from rigcheck.errors import Unsupported
from rigcheck.run.caserun import CaseRun


def in_the_agents_names(tool: str, args: dict[str, Any], run: CaseRun) -> dict[str, Any]:
    own = run.session.adapter.file.parameters.get(tool, {})
    request = run.session.conversation.latest
    offer = request.tools.get(tool) if request else None
    advertised = offer.schema.get("properties") if offer else None
    for name in args:
        is_missing = isinstance(advertised, dict) and own.get(name, name) not in advertised
        if is_missing and _is_free_to_name(tool, name, run):
            raise Unsupported(
                f"the agent's {tool} has no parameter {own.get(name, name)!r}",
                hint=f"give the agent's name for it in the adapter, as parameters.{tool}.{name}",
            )
    return {own.get(name, name): _renamed(value, own) for name, value in args.items()}


def _is_free_to_name(tool: str, parameter: str, run: CaseRun) -> bool:
    """The profile defines it, but its system's pages do not promise the name."""
    defined = run.case.defined_tools.get(tool) if run.case else None
    return bool(defined and defined["parameters"].get(parameter, {}).get("level") == "should")


def _renamed(value: Any, own: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {own.get(name, name): _renamed(inner, own) for name, inner in value.items()}
    return [_renamed(inner, own) for inner in value] if isinstance(value, list) else value
