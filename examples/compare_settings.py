"""A batch run: the same tasks under two settings, with a table of what each solved and spent.

Run it:  python examples/compare_settings.py anthropic/claude-haiku-4-5
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import minirig

SETTINGS: dict[str, dict[str, Any]] = {
    "short reads": {"limits": {"read_lines": 50}},
    "long reads": {"limits": {"read_lines": 2000}},
}
# Each task hides a word in a log: the line that it is on, and the word.
TASKS = [(20, "walrus"), (130, "quince"), (390, "fjord")]
PROMPT = "One line of build.log names the password. Read the file, and tell me the password."


async def attempt(
    model: str | minirig.Provider | None, settings: dict[str, Any], line: int, word: str
) -> tuple[bool, int, int]:
    """Whether the model found the word, and the steps and tokens that it took."""
    lines = [f"the password is {word}" if each == line else "step ok" for each in range(1, 401)]
    with TemporaryDirectory() as directory:
        Path(directory, "build.log").write_text("\n".join(lines))
        runtime = minirig.Runtime(
            model, cwd=directory, settings=settings, tools=["read"], max_steps=6, rig_files=False
        )
        async with runtime:
            end = await runtime.ask(PROMPT)
    replies = [each for each in runtime.history if isinstance(each, minirig.AssistantMessage)]
    solved = end.stop_reason == "completed" and any(word in each.text for each in replies[-1:])
    return solved, len(replies), end.usage.input_tokens + end.usage.output_tokens


async def compare(model: str | minirig.Provider | None) -> None:
    print(f"{'setting':<12} {'solved':>6} {'steps':>6} {'tokens':>8}")
    for name, settings in SETTINGS.items():
        outcomes = [await attempt(model, settings, line, word) for line, word in TASKS]
        solved, steps, tokens = map(sum, zip(*outcomes, strict=True))
        print(f"{name:<12} {f'{solved}/{len(TASKS)}':>6} {steps:>6} {tokens:>8,}")


if __name__ == "__main__":
    try:
        asyncio.run(compare(sys.argv[1] if len(sys.argv) > 1 else None))
    except minirig.MinirigError as error:
        sys.exit(str(error))
