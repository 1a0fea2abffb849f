"""The worked experiments in examples/."""

import asyncio
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import minirig
from doubles import Script, call, converse, results
from minirig import cli
from minirig.optional import flags

EXAMPLES = Path(__file__).parents[2] / "examples"


def loaded(file):
    return flags.extensions(cli._parser().parse_args(["--extension", str(file)]))


def test_each_is_under_sixty_lines():
    lengths = [len(path.read_text().splitlines()) for path in EXAMPLES.glob("*.py")]
    assert len(lengths) == 3
    assert max(lengths) < 60


@pytest.mark.parametrize(
    ("text", "complaint"),
    [(None, "no such file"), ("", "declares no extension"), ("\n1 / 0", r"at \S+/mine\.py:2")],
)
def test_a_file_that_gives_no_extension_stops_the_start(text, complaint):
    if text is not None:
        Path("mine.py").write_text(text)
    with pytest.raises(minirig.ConfigError, match=complaint):
        loaded("mine.py")


def test_the_edit_tool_forgives_white_space():
    Path("a.py").write_bytes(b"if a:\r\n\tgo( 1 )\r\n")
    script = Script(call("loose_edit", path="a.py", search="if a:\n    go( 1 )", replace="if b:\n\tgo(2)"))
    converse(script, extensions=loaded(EXAMPLES / "loose_edit.py"))
    assert Path("a.py").read_bytes() == b"if b:\r\n\tgo(2)\r\n"
    assert "edit" not in [tool.name for tool in script.requests[0].tools]


def test_the_edit_tool_conforms_to_core_edit(tmp_path):
    command = ["rigcheck", "run", "core.edit", "--adapter", EXAMPLES / "loose_edit.yaml"]
    run = subprocess.run([sys.executable, "-m", *command], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
    assert re.search(r"core\.edit .*conforms", run.stdout), run.stdout


class Cramped(Script):
    """Its window has room for one whole result."""

    async def complete(self, request, emit):
        if len(self.requests) == 4 and repr(request.messages).count("secret") > 1:
            error = minirig.ProviderError("Too long")
            error.overflow = True
            raise error
        return await super().complete(request, emit)


def test_the_compaction_forgets_old_results_and_more_of_them_when_it_must():
    Path("a.txt").write_text("secret")
    script = Cramped(*(call("read", path="a.txt") for _ in range(4)))
    extensions = loaded(EXAMPLES / "forget_results.py")
    runtime = converse(script, extensions=extensions, settings={"compaction": {"keep": 2}})
    assert [repr(each.messages).count("secret") for each in script.requests] == [0, 1, 2, 2, 1]
    assert results(runtime) == ["     1\tsecret"] * 4
    assert runtime.host.notices == "The conversation is too long; keeping the newest 1 results."


class Reader(Script):
    """Reads on until it sees the password. It pays a token for each line that it is sent."""

    async def complete(self, request, emit):
        seen = "".join(each.result.content for each in request.messages if hasattr(each, "result"))
        usage = minirig.Usage(len(re.findall(r"\d\t", seen)))
        if found := re.search(r"password is (\w+)", seen):
            return minirig.AssistantMessage(found[1], usage=usage)
        offset = int(["1", *re.findall(r"offset (\d+)", seen)][-1])
        return minirig.AssistantMessage("", (call("read", path="build.log", offset=offset),), usage=usage)


def test_the_batch_run_tells_two_settings_apart(capsys):
    asyncio.run(runpy.run_path(str(EXAMPLES / "compare_settings.py"))["compare"](Reader()))
    assert [line.split() for line in capsys.readouterr().out.splitlines()] == [
        ["setting", "solved", "steps", "tokens"],
        ["short", "reads", "2/3", "12", "1,100"],
        ["long", "reads", "3/3", "6", "1,200"],
    ]
