"""Properties of the small parsers: JSON key lines, skills, shell commands and session files."""

import json
import shlex
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import minirig
from minirig.bundled import skills
from minirig.config.jsonfile import place_of, read_json
from minirig.config.sessions import Session
from minirig.core.messages import AssistantMessage, ToolCall, ToolMessage, ToolResult, UserMessage
from minirig.optional.guards.command_rules import _parts, _suspects, _to_allow

seeded = settings(
    derandomize=True, deadline=None, database=None, max_examples=40, suppress_health_check=list(HealthCheck)
)


def texts(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=6).map("".join)


AWKWARD = texts(
    "a", "é", " ", "\n", "\r", "\u2028", '"', "'", "\\", ": ", ",", "{", "]", "#", "---", ";", "|"
)
JSON = st.recursive(
    AWKWARD | st.integers(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(AWKWARD, inner, max_size=3),
    max_leaves=6,
)


@seeded
@given(JSON, st.sampled_from([None, 1, "\t"]))
def test_json_is_read_unchanged_and_a_key_is_found_on_its_line(before, indent):
    data = {"before": before, "list": [before, {"sought": 1}]}
    (path := Path("a.json")).write_text(text := json.dumps(data, indent=indent), newline="\r\n")
    line = text[: text.index('"sought"')].count("\n") + 1
    assert read_json(path) == data
    assert place_of(path, ("list", 1, "sought")) == f"a.json:{line}: list.1.sought"


def skill(text, name="s", **how):
    Path(name).mkdir(exist_ok=True)
    Path(name, "SKILL.md").write_text(text, **how)
    return skills._read(Path(name, "SKILL.md"))


@seeded
@given(AWKWARD, AWKWARD, st.sampled_from(["\n", "\r\n"]), st.sampled_from(["utf-8", "utf-8-sig"]))
def test_a_skill_keeps_its_description_and_body(description, body, newline, encoding):
    description, body = f"Use {description}", body.replace("\r", "")
    text = f"--- \nname: s\ndescription: {json.dumps(description)}\n---\n{body}"
    found = skill(text, newline=newline, encoding=encoding)
    assert (found.description.split(), found.body) == (description.split(), body.strip())


@pytest.mark.parametrize(("word", "listed"), [("true", False), ("yes", False), ("false", True), ("no", True)])
def test_a_skills_values_are_words(word, listed):
    found = skill(f"---\nname: 2048\ndescription: 1.10\ndisable-model-invocation: {word}\n---", "2048")
    assert (found.name, found.description, found.listed) == ("2048", "1.10", listed)


@pytest.mark.parametrize("line", ["description: Use when: asked", "name: again"])
def test_a_mistake_in_a_skill_has_the_files_line_number(line):
    with pytest.raises(Exception, match="line 3"):
        skill(f"---\nname: s\n{line}\n---\n")


@seeded
@given(
    st.sampled_from(["", "ls; ", "ls&&", "ls |\n", "(", "echo $(", "if ls; then ", "echo 'a;b' 2>&1 || "]),
    st.sampled_from(["", "sudo ", "A=1 ", 'A="b c" ', "env A='x;y' ", "A=${B} ", "time\t"]),
    st.sampled_from(["git push", "git  push", "\\git push", "git 'push'", '"git" push', "git \\\n  push"]),
    AWKWARD,
)
def test_a_deny_rule_sees_a_command_however_it_is_joined_and_quoted(before, lead_in, command, argument):
    suspects = _suspects(f"{before}{lead_in}{command} {shlex.quote(argument)} --force")
    assert any(each.startswith("git push ") and each.endswith(" --force") for each in suspects)


@pytest.mark.parametrize(
    ("command", "parts"),
    [
        ("ls 2>/dev/null; ls >&2|wc > /dev/null", ["ls", "ls", "wc"]),
        ("cat a2>/dev/null", ["cat a2"]),
        ("ls >/dev/null.txt", ["ls >/dev/null.txt"]),
        ("ls >&1.log", ["ls >", "1.log"]),
    ],
)
def test_only_a_redirect_that_writes_no_file_is_overlooked(command, parts):
    assert _parts(command) == parts


@pytest.mark.parametrize(
    ("command", "programs"),
    [
        ("grep -E 'a|b;>' f | wc", ["grep", "wc"]),
        ('grep "^(a$|b)$" f', ["grep"]),
        (r"find . -exec x \; ; ls", ["find", "ls"]),
        ('echo "$(rm x)"', ["echo", "rm", '"']),
        ("echo # it's\nrm x # it's", ["echo", "rm"]),
        ("cat <<E\n'\nE\nrm x '", ["cat", "'", "E", "rm"]),
        (r"echo $'\''; rm x; echo '", ["echo", "rm", "echo"]),
    ],
)
def test_quotes_join_a_command_only_where_they_are_sure_to(command, programs):
    assert [part.split()[0] for part in _to_allow(command)] == programs


@pytest.mark.parametrize("unit", ["a=", "'", '"\\', "${a", "a=b "])
def test_a_long_command_is_split_whole(unit):
    assert "rm x" in _suspects(f"{unit * 30_000}\nrm x")
    assert "rm x" in _to_allow(f"{unit * 30_000}\nrm x")


def test_a_long_skill_without_its_closing_line_is_refused():
    with pytest.raises(ValueError, match="between lines of ---"):
        skill("---\n" + "\n--- \t x" * 20_000)


TEXT = AWKWARD | st.just("\ud83d\x00")
TURN = st.builds(
    lambda asked, said, arguments, result: (
        lambda call_id: [
            UserMessage(asked),
            AssistantMessage(said, (ToolCall(call_id, "read", arguments),)),
            ToolMessage(call_id, ToolResult(result)),
        ]
    ),
    *[TEXT] * 4,
)


def restored():
    session = Session("s", Path.cwd(), print)
    try:
        session.restore()
    finally:
        session.close()
    return session.history


@seeded
@given(st.lists(TURN, min_size=1, max_size=2), st.integers(0, 2000), st.sampled_from(b'"{}[],:0x\n\xff'))
def test_a_session_comes_back_whole_and_a_damaged_line_costs_only_itself(home, turns, place, byte):
    (path := home / "sessions" / "s.jsonl").unlink(missing_ok=True)
    session = Session("s", Path.cwd(), print)
    session.saving = True
    for message in (messages := [message for n, turn in enumerate(turns) for message in turn(f"c{n}")]):
        session.add(message)
    session.close()
    assert restored() == messages
    data = bytearray(path.read_bytes())
    data[place % len(data)] = byte
    path.write_bytes(data)
    try:
        outcome = sum(isinstance(message, UserMessage) for message in restored())
    except minirig.ConfigError as error:  # the header may now name another format
        outcome = str(error)
    assert outcome in (len(turns), len(turns) - 1) or f"{path}:" in str(outcome)
    assert path.read_bytes().startswith(data)
