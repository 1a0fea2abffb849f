"""Puts the user's and the project's AGENTS.md files into the system message."""

from pathlib import Path

from minirig.config.jsonfile import home
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension

LARGEST_FILE = 200_000
LEAD_IN = "Follow these instructions. Where they disagree, a later file wins."


def instructions(ctx: Context) -> str | None:
    blocks = []
    for directory in dict.fromkeys([home(), *reversed(ctx.project.parents), ctx.project]):
        path = directory / "AGENTS.md"
        try:
            if not path.is_file():
                continue
            if path.stat().st_size > LARGEST_FILE:
                raise ValueError(f"it is larger than the limit of {LARGEST_FILE:,} bytes")
            text = path.read_text("utf-8-sig").strip()
        except (OSError, ValueError) as error:
            ctx.notify(f"{path} was left out: {error}", "warning")
            continue
        blocks.append(_block(path, text))
    return "\n\n".join([LEAD_IN, *blocks]) if blocks else None


def _block(path: Path, text: str) -> str:
    from html import escape  # its table of entities takes 0.4 MiB

    return f'<project_instructions path="{escape(str(path))}">\n{text}\n</project_instructions>'


@extension("agents_md")
def setup(rig: Rig) -> None:
    rig.prompt("agents_md")(instructions)
