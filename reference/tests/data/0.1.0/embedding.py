"""A program as its author wrote it for 0.1.0, with its own provider and every argument of `Runtime`."""

import asyncio
import json

from extension import setup

import minirig


class Parrot:
    """Calls the tool that the prompt names, and then repeats the result."""

    async def complete(self, request, emit):
        last, usage = request.messages[-1], minirig.Usage(2, 1)
        if isinstance(last, minirig.ToolMessage):
            return minirig.AssistantMessage(last.result.content, (), "completed", usage)
        name, _, task = last.text.partition(" ")
        print(sorted(tool.name for tool in request.tools), request.reasoning, request.web_search)
        call = minirig.ToolCall(f"call_{len(request.messages)}", name, json.dumps({"task": task}))
        return minirig.AssistantMessage("", (call,), "completed", usage)

    async def close(self):
        print("closed")


class Printer(minirig.Host):
    def handle(self, event):
        if isinstance(event, minirig.events.Notify | minirig.events.TextDone):
            print(event.to_dict())


async def main():
    async with minirig.Runtime(
        model=Parrot(),
        cwd=".",
        host=Printer(),
        extensions=[setup],
        tools=["bash", "delegate", "where"],
        max_steps=3,
        reasoning="low",
        preset=None,
        settings={"survey": {"greeting": "hi"}, "tools": {"native": {"web_search": True}}},
        rig_files=False,
        save=False,
        resume=None,
    ) as runtime:
        print((await runtime.ask("delegate where")).stop_reason, await runtime.follow_up())
        print(await runtime.reload(), await runtime.submit("/survey"), runtime.jobs.pending)


asyncio.run(main())
