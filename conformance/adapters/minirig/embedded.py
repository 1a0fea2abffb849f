"""minirig's embedding API as JSON Lines, for the suite's embedded host."""

import argparse
import asyncio
import json
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial

import minirig
from minirig.events import Event, Fatal


class Printer(minirig.Host):
    def handle(self, event: Event) -> None:
        print(json.dumps(event.to_dict(), default=str), flush=True)


async def carry_out(runtime: minirig.Runtime, order: dict[str, str]) -> None:
    try:
        if order["do"] == "prompt":
            await runtime.submit(order["text"])
        elif order["do"] == "follow_up":
            await runtime.follow_up()
    except minirig.MinirigError as error:
        runtime.emit(Fatal(str(error)))
    print(json.dumps({"type": "ready"}), flush=True)


async def serve(make: Callable[[], minirig.Runtime]) -> None:
    orders = asyncio.StreamReader(limit=10_000_000)
    await asyncio.get_running_loop().connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(orders), sys.stdin
    )
    async with asyncio.TaskGroup() as tasks, AsyncExitStack() as runtimes:
        runtime = await runtimes.enter_async_context(make())
        await carry_out(runtime, {"do": "nothing"})
        async for line in orders:
            order = json.loads(line)
            if order["do"] == "cancel":
                runtime.cancel()
                continue
            if order["do"] == "new_session":
                runtime = await runtimes.enter_async_context(make())
            tasks.create_task(carry_out(runtime, order))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model")
    parser.add_argument("--preset")
    parser.add_argument("--tools", type=lambda names: names.split(","))
    parser.add_argument("--max-steps", type=int)
    asyncio.run(serve(partial(minirig.Runtime, host=Printer(), **vars(parser.parse_args()))))
