"""A model and a host for tests."""

import asyncio
import json
from itertools import count

import minirig
from minirig.core.events import Notify

_ids = count()


def call(name, /, **args):
    return minirig.ToolCall(f"call_{next(_ids)}", name, json.dumps(args))


class Script:
    """Gives each reply in turn: a text, a call, or an async function that returns either."""

    def __init__(self, *replies):
        self.replies, self.requests = list(replies), []

    async def complete(self, request, emit):
        self.requests.append(request)
        reply = self.replies.pop(0) if self.replies else "Done."
        reply = await reply() if callable(reply) else reply
        return (
            minirig.AssistantMessage(reply)
            if isinstance(reply, str)
            else minirig.AssistantMessage("", (reply,))
        )

    async def close(self):
        pass


class Recorder(minirig.Host):
    def __init__(self, *answers):
        self.answers, self.events, self.questions = list(answers), [], []

    def handle(self, event):
        self.events.append(event)

    async def confirm(self, question, **_):
        self.questions.append(question)
        return self.answers.pop(0) if self.answers else None

    ask = confirm

    @property
    def notices(self):
        return "\n".join(event.message for event in self.events if isinstance(event, Notify))


def converse(model, *prompts, **options):
    """Run a session to its end, and give its runtime."""

    async def run():
        async with minirig.Runtime(model, **{"host": Recorder(), **options}) as runtime:
            for prompt in prompts or ["Go."]:
                await runtime.submit(prompt)
        return runtime

    return asyncio.run(run())


def results(runtime):
    return [each.result.content for each in runtime.history if isinstance(each, minirig.ToolMessage)]
