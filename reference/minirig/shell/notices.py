"""The notice that tells the model of a job's exit. Nothing that a program prints can pass for one."""

import re

from minirig.core.events import JobExit

_OUTER_TAG = re.compile(r"<(?=\s*/?\s*background-job(?![\w-]))", re.I)
_ANY_TAG = re.compile(r"<(?=\s*/?\s*(background-job|command|output-path|output-tail)(?![\w-]))", re.I)


def defuse(text: str) -> str:
    """For text that stands where a notice could."""
    return _OUTER_TAG.sub("&lt;", text)


def notice(exit: JobExit, tail: bytes) -> str:
    if exit.signal:
        ending = f'status="killed" signal="{exit.signal}"'
    else:
        ending = f'status="{"failed" if exit.exit_status else "completed"}" exit-code="{exit.exit_status}"'
    output = tail.decode(errors="replace").strip() or "(no output)"
    return (
        f'<background-job id="{exit.job_id}" {ending} duration="{exit.duration:.1f}s">\n'
        f"<command>{_ANY_TAG.sub('&lt;', exit.command)}</command>\n"
        f"<output-path>{exit.output_path}</output-path>\n"
        f"<output-tail>\n{_ANY_TAG.sub('&lt;', output)}\n</output-tail>\n"
        "</background-job>"
    )
