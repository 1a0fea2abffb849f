"""Requirements and cases, expanded over hosts and rows and ready to run."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from rigcheck.spec.catalogue import Catalogue, bundled_catalogue
from rigcheck.spec.hosts import Host
from rigcheck.spec.model import Level, Setup
from rigcheck.spec.probe import Plan, ProbePlace
from rigcheck.spec.steps import Launch, Step
from rigcheck.spec.wires import DEFAULT_WIRE
from rigcheck.template import KeyPath, Names, render, render_each
from rigcheck.yamlfile import Document


class Lookup:
    """A template name whose attributes are computed, such as `mark.ready`."""

    def __init__(self, find: Callable[[str], Any]) -> None:
        self._find = find

    def __getitem__(self, name: str) -> Any:
        return self._find(str(name))


@dataclass(frozen=True)
class Place:
    """What a case's templates know of the place where it runs. The defaults stand in at load time."""

    token: str = "case"
    home: str = "/home"
    workspace: str = "/workspace"
    act: str = "<act>"
    got: dict[str, str] = field(default_factory=dict)
    nonce: str = "<nonce>"
    wire: str = DEFAULT_WIRE
    ca_file: str = "/ca.pem"
    fact: Callable[[str], str] = "<{}>".format
    mcp_url: Callable[[str], str] = "https://mcp/{}".format
    page_url: Callable[[str], str] = "http://pages/{}".format
    tmp: str = "/tmp"
    in_workspace: bool = False
    time_scale: float = 1

    def fill(self, text: str) -> str:
        """A text that was rendered with the stand-ins, with this place's marks."""
        return re.sub(rf"{Place.token}_([\w.-]+?)_{Place.token}", rf"{self.token}_\1_{self.token}", text)

    def names(self) -> Names:
        return {
            "dir": "." if self.in_workspace else self.token,
            "tmp": self.tmp,
            "home": self.home,
            "workspace": self.workspace,
            "act": self.act,
            "mark": Lookup(lambda name: f"{self.token}_{name}_{self.token}"),
            "got": self.got,
            "nonce": self.nonce,
            "wire": self.wire,
            "time_scale": math.ceil(self.time_scale),
            "ca_file": self.ca_file,
            "agent": Lookup(self.fact),
            "mcp_url": Lookup(self.mcp_url),
            "page_url": Lookup(self.page_url),
        }


@dataclass(frozen=True)
class CaseSource:
    """A case as written, with its row and host chosen."""

    document: Document
    at: KeyPath
    data: dict[str, Any]
    names: Names

    def setup(self, place: Place) -> Setup:
        written = {key: value for key, value in self.data.items() if key not in ("steps", "each")}
        with self.document.templates():
            return self.document.parse(
                Setup, render(written, {**self.names, **place.names()}, self.at), self.at
            )

    def steps(self, place: Place) -> Iterator[Step]:
        """Lazy, so that a step can use what an earlier one captured."""
        with self.document.templates():
            for data, at in render_each(
                self.data["steps"], {**self.names, **place.names()}, (*self.at, "steps")
            ):
                yield self.document.parse(Step, data, at)


@dataclass(frozen=True)
class Requirement:
    id: str
    level: Level
    text: str
    source: str
    cases: list["Case"] = field(default_factory=list, repr=False, compare=False)


@dataclass(frozen=True)
class Case:
    id: str
    requirement: Requirement
    host: Host
    source: CaseSource
    hash: str
    # Filled in with stand-ins: good for planning, not for running.
    setup: Setup
    steps: tuple[Step, ...]
    facts: tuple[str, ...] = field(default_factory=tuple)
    """Those of the adapter's facts that it reads as `agent.NAME`."""
    catalogue: Callable[[], Catalogue] = field(default=bundled_catalogue, repr=False, compare=False)
    """With what its spec declares. That takes reading the whole spec, so it is fetched only when needed."""

    @classmethod
    def deferred(cls, rest: Callable[[], dict[str, Any]], **known: Any) -> "Case":
        """A case whose other fields come from `rest`, when one of them is first read."""
        case = object.__new__(cls)
        vars(case).update(known, _rest=rest)
        return case

    def complete(self) -> None:
        """Fill in and validate a deferred case."""
        if rest := vars(self).get("_rest"):
            vars(self).update(rest(), _rest=None)

    if not TYPE_CHECKING:  # or mypy would allow any attribute

        def __getattr__(self, name: str) -> Any:
            if name in self.__dataclass_fields__:
                self.complete()
            return object.__getattribute__(self, name)

    @property
    def slow(self) -> bool:
        return "slow" in self.source.data and self.setup.slow

    @property
    def launches(self) -> list[Launch]:
        return [self.setup.launch, *(step.restart for step in self.steps if step.restart)]

    @property
    def plans(self) -> list[tuple[ProbePlace, Plan]]:
        holders: list[Launch | Step] = [*self.launches, *self.steps]
        return [pair for holder in holders for pair in holder.probes.items()]

    def means_unknown(self, kind: str, name: str) -> bool:
        """The name of this tool or event, or the case's id, says that nothing is meant to have the name."""
        unknown = "(?i)(unknown|no.?such|no[nt].?exist(ent|ing)?)"
        return bool(re.search(unknown, name) or re.search(f"{unknown}.?{kind}", self.id))

    @property
    def verbs(self) -> list[str]:
        return list(dict.fromkeys(call.verb for step in self.steps for call in step.call if call.verb))

    @property
    def defined_tools(self) -> dict[str, Any]:
        """The tools of its profile's definitions, as templates read them."""
        try:
            return dict(self.source.names["definitions"]["tools"])
        except ValueError:  # it defines none
            return {}

    @property
    def damages_a_call(self) -> bool:
        return any(call.damaged for step in self.steps for call in step.call)

    @property
    def shareable(self) -> bool:
        """It only makes calls in its own directory, and leaves the agent waiting for a reply."""
        special = (
            self.setup.alone
            or self.setup.in_workspace
            or self.setup.repeat > 1
            or self.setup.launch.given()
            or self.setup.given("mcp", "pages")
        )
        outside = any(name.startswith(("..", "~")) for name in self.setup.files)
        return self.host == "headless" and not special and not outside and all(map(_plain, self.steps))


_PLAIN_KEYS = {
    "call",
    "say",
    "think",
    "remember",
    "deliver",
    "files",
    "open",
    "until",
    "within",
    "settle",
    "expect",
    "eventually",
    "capture",
    "last_if_refused",
}


def _plain(step: Step) -> bool:
    return (
        set(step.given()) <= _PLAIN_KEYS
        and step.waits_for in ("sent", "result", "request")
        and (step.say is None or bool(step.call))
        and not any(each.broken or each.hold or each.finish != "normal" for each in step.deliver)
        and not any(each.given("usage") for each in step.deliver)
        and not any(call.id is not None for call in step.call)
        and not any(call.cut_before or call.verb_args.get("background") for call in step.call)
        and not any(check.sees_whole_launch for check in step.checks)
        and not any(check.request.sees_whole_launch for check in step.checks if check.request)
    )
