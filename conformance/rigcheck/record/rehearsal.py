"""Plays a take to the agent again. Whatever differs the second time is not to be expected of a replay."""

import re
from contextlib import closing
from dataclasses import dataclass

from rigcheck.adapter.adapter import Adapter
from rigcheck.provider.bland import bland_answer
from rigcheck.provider.neutral import Reply, ToolCall
from rigcheck.provider.server import Exchange, Server
from rigcheck.record.proxy import Upstream
from rigcheck.record.secrets import Secrets
from rigcheck.record.take import Recorder, Take
from rigcheck.record.varying import WORD, changed_words
from rigcheck.record.workspace import Tree
from rigcheck.spec.steps import Delivery

_SHORTEST_ID = 3


@dataclass(frozen=True)
class Handle:
    """A word that a result gave and a later call used, and that differs in each run, such as a job's id."""

    turn: int
    recorded: str
    rehearsed: str


def rehearse(take: Take, prompt: str, workspace: Tree, adapter: Adapter, time_scale: float) -> Take:
    recorder = Recorder(adapter, Secrets(environment={}), time_scale, lambda _: None)

    def play(exchange: Exchange) -> None:
        again = recorder.take
        if not recorder.is_main(exchange.request):
            exchange.answer(Reply(bland_answer(exchange.request.body)))
        elif len(again.turns) >= len(take.turns):
            exchange.answer(Reply(), Delivery(status=404, message="the recording has ended"))
        else:
            heard, swaps = take.turns[len(again.turns)].heard, _swaps(take, again)
            calls = tuple(ToolCall(call.name, swap(call.arguments, swaps)) for call in heard.reply.calls)
            exchange.answer(Reply(swap(heard.reply.text, swaps), calls), Delivery(finish=heard.finish))

    with closing(Server(play, lambda _: None)) as server:
        patience = sum(turn.seconds * 2 + adapter.file.timing.step for turn in take.turns) * time_scale
        return recorder.record(prompt, workspace, Upstream(f"{server.origin}/v1"), patience)


def _swaps(take: Take, again: Take) -> dict[str, str]:
    places = {text: again.places[name] for name, text in take.places.items()}
    return places | {each.recorded: each.rehearsed for each in handles(take, again)}


def handles(take: Take, again: Take) -> list[Handle]:
    back = {text: take.places[name] for name, text in again.places.items()}
    found: dict[str, Handle] = {}
    for place, (turn, other) in enumerate(zip(take.turns, again.turns, strict=False)):
        earlier, later = (
            _words_in_calls(take, slice(place + 1)),
            _words_in_calls(take, slice(place + 1, None)),
        )
        for first, second in zip(turn.results, other.results, strict=True):
            for old, new in changed_words(first, swap(second, back)):
                if len(old) >= _SHORTEST_ID and old in later and old not in earlier:
                    found.setdefault(old, Handle(place, old, new))
    return list(found.values())


def _words_in_calls(take: Take, turns: slice) -> set[str]:
    texts = (call.arguments for turn in take.turns[turns] for call in turn.heard.reply.calls)
    return set(re.findall(WORD, re.sub(r"\\.", " ", " ".join(texts))))


def swap(text: str, swaps: dict[str, str]) -> str:
    """In one pass. A path goes wherever it stands, and a word only where it is whole."""
    whole = r"(?:(?<![\w.:-])|(?<=\\[nrt])){}(?![.:-]*\w)"
    olds = sorted(swaps, key=len, reverse=True)
    patterns = (re.escape(old) if old.startswith("/") else whole.format(re.escape(old)) for old in olds)
    return re.sub("|".join(patterns), lambda found: swaps[found[0]], text) if swaps else text
