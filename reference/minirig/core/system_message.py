"""The system message: the base prompt, the extensions' sections, then the environment."""

from datetime import date

from minirig.core.calling import EXTENSION_ERRORS, described, invoke
from minirig.core.events import Notify
from minirig.core.view import SessionView


async def system_message(session: SessionView) -> str:
    parts = [session.registry.base_prompt]
    for name, section in session.registry.sections.items():
        try:
            if text := await invoke(section, session.context):
                parts.append(str(text))
        except EXTENSION_ERRORS as error:
            session.emit(Notify(f"Prompt section {name} failed: {described(error, section)}", "error"))
    parts.append(f"Current date: {date.today()}\nCurrent working directory: {session.workdir}")
    return "\n\n".join(filter(None, parts))
