"""The parts of a request on Responses that both its reader and its rules look at."""

from rigcheck.provider.neutral import Json

RESULT_TYPES = ("function_call_output", "custom_tool_call_output")


def entries_of(body: Json) -> list[Json]:
    entries = body.get("input", []) if body.get("previous_response_id") else body["input"]
    return [{"role": "user", "content": entries}] if isinstance(entries, str) else entries


def tools_of(body: Json) -> list[Json]:
    """Every tool on offer, the plain ones first."""
    added = (
        each for each in entries_of(body) if each.get("type") in ("additional_tools", "tool_search_output")
    )
    tools = [tool for holder in (body, *added) for tool in holder.get("tools") or ()]
    spaces = [tool for tool in tools if tool.get("type") == "namespace"]
    members = [{**tool, "namespace": space["name"]} for space in spaces for tool in space["tools"]]
    return [tool for tool in tools if tool not in spaces] + members
