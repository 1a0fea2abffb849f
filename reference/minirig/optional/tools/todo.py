"""A task list that the model keeps for the user to see."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension

MARKS = {"pending": "☐", "in_progress": "❯", "completed": "✔"}


class Item(BaseModel):
    content: str
    status: Literal["pending", "in_progress", "completed"]


async def todo(ctx: Context, todos: Annotated[list[Item], Field(max_length=50)]) -> str:
    """Replace your task list, which the user sees."""
    done = sum(item.status == "completed" for item in todos)
    text = "\n".join(
        [*(f"{MARKS[item.status]} {item.content}" for item in todos), f"{done}/{len(todos)} completed"]
    )
    ctx.stream(text)
    return text


@extension("todo")
def setup(rig: Rig) -> None:
    rig.after_load(lambda ctx, later: ctx.host.interactive and later.tool(todo))
