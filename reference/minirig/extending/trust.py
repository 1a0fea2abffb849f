"""Whether a project's rig.py may run. The answer is remembered by path."""

from pathlib import Path

from minirig.config.jsonfile import home, read_json, update_json
from minirig.core.errors import ConfigError
from minirig.core.events import Notify
from minirig.core.host import Host


async def is_trusted(path: Path, host: Host) -> bool:
    store, answer = home() / "trust.json", None
    try:
        answer = read_json(store).get(str(path))
        if not isinstance(answer, bool):
            answer = await host.confirm(f"Trust {path}?")
            if answer is not None:
                update_json(store, lambda answers: answers.update({str(path): answer}))
    except ConfigError as error:
        host.handle(Notify(str(error), "error"))
    return answer is True
