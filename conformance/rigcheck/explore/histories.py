"""Odd replies and broken turns, one after another. Each later request must be valid, and forget nothing."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from hypothesis import strategies as st

from rigcheck.explore.causes import HISTORY
from rigcheck.explore.scenario import Data, Scenario

_NAME_PARTS = ("look", "_up", " ", "/", ".", ":", "\0", "\n", "é", "<|call|>", "x" * 70)
_ARGUMENTS = ("{", "null", "[]", "7", '"text"', " ", "{}{}", '{"n": NaN}', '{"n": "\n"}', "{'n': 1}")
_BLANKS = ("", " ", "\n", "\t\r\n", "\u00a0")
_BYTES = ("0a", "20", "00", "1b", "ff", "eda0bd", "f09f")
_ENDINGS: tuple[Data, ...] = (
    {"finish": "length"},
    {"finish": "content_filter"},
    {"status": 400},
    {"status": 401},
)
_WAIT = {"until": "reaction", "within": 20}


@dataclass(frozen=True)
class Move:
    kind: str
    reply: Data
    """The step in which the model makes it."""


def _shell(words: str, **more: object) -> Data:
    return {"shell": f"${{{{ act }}}} {words}", **more}


def _kinds_of_move(*, resumes: bool) -> list[st.SearchStrategy[Move]]:
    def among_others(kind: str, odd: st.SearchStrategy[list[Data]]) -> st.SearchStrategy[Move]:
        others = st.lists(st.just(_shell("exit=0")), max_size=1)
        return st.builds(lambda a, b, c: Move(kind, {"call": a + b + c}), others, odd, others)

    names = st.lists(st.sampled_from(_NAME_PARTS), max_size=3).map("".join)
    blanks, sizes = st.sampled_from(_BLANKS), st.integers(0, 2)
    named = names.map(lambda name: [{"tool": name, "unknown": True, "args": {"n": 1}}])
    doubled = sizes.map(lambda more: [_shell(f"emit={n + 1}", id="call_twice") for n in range(2 + more)])
    printed = st.builds(
        lambda size, data, status: [_shell(f"emit={size}:{data} exit={status}")],
        sizes,
        st.sampled_from(_BYTES),
        st.integers(0, 1),
    )
    in_a_turn = (
        among_others("call-name", named),
        among_others("doubled-id", doubled),
        among_others("arguments", st.sampled_from(_ARGUMENTS).map(lambda raw: [_shell("exit=0", raw=raw)])),
        among_others("result", printed),
        blanks.map(lambda text: Move("blank-text", {"say": text, "call": [_shell("exit=0")]})),
    )
    calls = st.sampled_from([[], [_shell("say=late")], [_shell("say=late exit=0", cut_before=" exit=0")]])
    endings = st.builds(
        lambda text, call, deliver: Move("ending", {"say": text, "call": call, "deliver": deliver}),
        blanks | st.just("Words."),
        calls,
        st.sampled_from(_ENDINGS),
    )
    blank_replies = blanks.map(lambda text: Move("blank-reply", {"say": text}))
    return [*in_a_turn, endings, blank_replies] if resumes else [*in_a_turn]


def histories(features: Collection[str]) -> st.SearchStrategy[Scenario]:
    resumes = "settings.continue" in features
    return st.lists(st.one_of(_kinds_of_move(resumes=resumes)), min_size=1, max_size=5).map(_scenario)


def single_moves() -> list[st.SearchStrategy[Scenario]]:
    """Those that take one launch."""
    return [moves.map(lambda move: _scenario([move])) for moves in _kinds_of_move(resumes=False)]


def _scenario(moves: Sequence[Move]) -> Scenario:
    scenario, starting = Scenario(), True
    # An agent may fail its run over a move, so only the first mark of each run is sure to be printed.
    marks: list[str] = []
    for number, move in enumerate(moves):
        topic = f"{HISTORY}.{move.kind}"
        scenario.add(topic, call=_shell(f"say=m{number}"), if_asked=True, **_WAIT)
        marks += [f"${{{{ mark.m{number} }}}}"] * starting
        sound = {"request": {"valid": True, "conversation": {"in_order": list(marks)}}}
        # To reuse an id in a later reply is another matter than to double it in one.
        calls = [c | {"id": f"call_{number}"} if "id" in c else c for c in move.reply.get("call", ())]
        scenario.add(topic, **move.reply | {"call": calls}, if_asked=True, **_WAIT, expect=sound)
        if starting := move.kind in ("ending", "blank-reply"):
            scenario.add(topic, say="Done.", if_asked=True)
            scenario.add(topic, restart={"settings": {"continue": True}}, until="request", expect=sound)
    return scenario
