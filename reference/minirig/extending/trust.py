"""Whether a project's rig.py may run. The answer is remembered by path."""

from pathlib import Path

from minirig.config.jsonfile import home, place_of, read_json, update_json
from minirig.core.errors import ConfigError
from minirig.core.events import Notify
from minirig.core.host import Host


async def is_trusted(path: Path, host: Host) -> bool:
    store, answer = home() / "trust.json", None
    try:
        for key in (key for key, value in read_json(store).items() if not isinstance(value, bool)):
            host.handle(Notify(f"{place_of(store, (key,))}: should be true or false", "error"))
        answer = read_json(store).get(str(path))
        if not isinstance(answer, bool):
            answer = await host.confirm(f"Trust {path}?")
            if answer is not None:
                update_json(store, lambda answers: answers.update({str(path): answer}))
    except ConfigError as error:
        host.handle(Notify(str(error), "error"))
    return answer is True
