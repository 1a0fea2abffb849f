"""`minirig --input-json`: events go out as lines of JSON, and prompts and answers come in the same way."""

from collections.abc import Callable

from minirig.core.host import Host
from minirig.hosts.headless import JsonHost
from minirig.hosts.signals import until_signal
from minirig.optional.systems.sirbone_input import Ask, JsonInput, Ready
from minirig.runtime import Runtime

__all__ = ["Ask", "DuplexHost", "Ready", "run"]


class DuplexHost(JsonInput, JsonHost):
    pass


async def run(make: Callable[[Host], Runtime]) -> int:
    host = DuplexHost()
    runtime = make(host)
    host.cancel = runtime.cancel
    host.listen()
    try:
        return await until_signal(host.converse(runtime.start, runtime.submit))
    finally:
        await runtime.close()
