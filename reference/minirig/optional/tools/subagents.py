"""The Agent tool: tasks that run at once, each in a fresh conversation."""

import asyncio
from typing import Annotated

from pydantic import BaseModel, Field

from minirig.config.jsonfile import Json
from minirig.core.errors import MinirigError
from minirig.core.events import Event, Notify
from minirig.core.host import Host
from minirig.core.messages import AssistantMessage
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension

MOST_TASKS = 8


class Task(BaseModel):
    task: str = Field(min_length=1, description="All that the sub-agent needs to know")


class _Behind(Host):
    """A sub-agent's words are for its parent. Only its warnings and questions reach the user."""

    def __init__(self, host: Host) -> None:
        self._host, self.interactive = host, host.interactive

    def handle(self, event: Event) -> None:
        if isinstance(event, Notify):
            self._host.handle(event)

    async def confirm(self, question: str) -> bool | None:
        return await self._host.confirm(question)


@extension("subagents")
def setup(rig: Rig) -> None:
    deepest = rig.setting("max_depth", 2, trusted=True)

    async def run(ctx: Context, task: str) -> Json:
        withheld = ["Agent"] if ctx.depth + 1 >= deepest else []
        async with ctx.fork(_Behind(ctx.host), without=withheld) as child:
            try:
                reason = (await child.ask(task)).stop_reason
            except MinirigError as error:
                return {"task": task, "status": "error", "result": str(error)}
            said = [each.text for each in child.history if isinstance(each, AssistantMessage) and each.text]
            return {"task": task, "status": reason, "result": said[-1] if said else ""}

    async def agent(
        ctx: Context, tasks: Annotated[list[Task], Field(min_length=1, max_length=MOST_TASKS)]
    ) -> Json:
        """Give independent tasks to sub-agents. They run at once, with your tools but not your history."""
        async with asyncio.TaskGroup() as group:
            running = [group.create_task(run(ctx, each.task)) for each in tasks]
        return {"results": [each.result() for each in running]}

    rig.tool(agent, name="Agent")
