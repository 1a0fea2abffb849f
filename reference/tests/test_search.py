"""What grep and glob pass over, and what naming it changes."""

from pathlib import Path

import pytest

from doubles import Script, call, converse, results

FILES = ("a.md", ".b.md", ".d/c.md", "node_modules/p/d.md", "src/[id]/e.md", "src/.f.md")


def search(tool, **args):
    for name in FILES:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(b"\xef\xbb\xbfOne\r\ntwo two\r\n")
    Path("link").symlink_to("src")
    runtime = converse(Script(call(tool, **args)), settings={"extensions": {"enabled": ["search"]}})
    return results(runtime)[0].splitlines()


@pytest.mark.parametrize(
    ("pattern", "found"),
    [
        ("**/*.md", ["a.md", "src/[id]/e.md"]),
        ("**/.*.md", [".b.md", "src/.f.md"]),
        (".d/*", [".d/c.md"]),
        ("**/node_modules/**/*.md", ["node_modules/p/d.md"]),
        ("./src/[id]/*.md", ["src/[id]/e.md"]),
        ("link/*/e.md", ["link/[id]/e.md"]),
        ("missing/*.md", ["(no matches)"]),
    ],
)
def test_glob_enters_what_its_pattern_names(pattern, found):
    assert search("glob", pattern=pattern) == found


@pytest.mark.parametrize(
    ("args", "line"),
    [
        ({"pattern": "^One$"}, "1:One"),
        ({"pattern": "oNE", "case_insensitive": True}, "1:One"),
        ({"pattern": r"(\w+) \1"}, "2:two two"),
        ({"pattern": "(?<=two )t"}, "2:two two"),
    ],
)
def test_grep_takes_pythons_expressions(args, line):
    assert search("grep", path="a.md", **args) == [f"a.md:{line}"]
