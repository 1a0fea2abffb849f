"""A rig.py whose model plays the replies in ~/.minirig/replies.json, and holds where a chunk names a file."""

import asyncio
import json
from pathlib import Path

import minirig
from minirig.events import Retry, TextDelta


class Player:
    async def complete(self, request, emit):
        script = Path.home() / ".minirig" / "replies.json"
        reply, *later = json.loads(script.read_text()) or [{"say": ["Noted."]}]
        script.write_text(json.dumps(later))
        said = ""
        for chunk in reply.get("say", ()):
            match chunk:
                case {"hold": file}:
                    while not Path(file).exists():
                        await asyncio.sleep(0.01)
                case {"retry": message}:
                    said = ""
                    await emit(Retry(message))
                case {"fail": message}:
                    raise minirig.ProviderError(message)
                case _:
                    said += chunk
                    await emit(TextDelta(chunk))
        calls = (
            minirig.ToolCall(f"call{len(request.messages)}-{place}", name, json.dumps(args))
            for place, (name, args) in enumerate(reply.get("calls", ()))
        )
        return minirig.AssistantMessage(said, tuple(calls), usage=minirig.Usage(1000, 200, 0.01))

    async def close(self):
        pass


@minirig.extension("player")
def player(rig):
    rig.provider("player", fields=[])(lambda name, values: Player())
