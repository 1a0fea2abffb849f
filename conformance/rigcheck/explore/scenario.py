"""A generated case, in the spec's own vocabulary, so that a finding replays as it was found."""

import io
import re
from dataclasses import dataclass, field, replace
from typing import Any

from ruamel.yaml import YAML

from rigcheck.explore.causes import Cause
from rigcheck.spec.hosts import Host

Data = dict[str, Any]
_LONG_RUN = re.compile(r"([^\s'\\])\1{99,}")


@dataclass
class Scenario:
    host: Host = "headless"
    files: Data = field(default_factory=dict)
    steps: list[tuple[str, Data]] = field(default_factory=list)
    """Each with its topic: the verb or the moment that a failure there is about."""
    suspects: dict[Cause, "Scenario"] = field(default_factory=dict, repr=False)
    """Each dialect of its delivery, in a scenario of its own, to find the one to blame."""

    def add(self, topic: str, **step: Any) -> None:
        self.steps.append((topic, {key: value for key, value in step.items() if value not in ({}, [], None)}))

    def up_to(self, last: int) -> "Scenario":
        return replace(self, steps=self.steps[: last + 1])

    def plainly_delivered(self) -> "Scenario":
        steps = [(topic, {k: v for k, v in step.items() if k != "deliver"}) for topic, step in self.steps]
        return replace(self, steps=steps)

    def as_spec(self, requirement: Data) -> str:
        case: Data = {"name": "shrunk"}
        case |= {"hosts": [self.host]} if self.host != "headless" else {}
        case |= {"files": self.files} if self.files else {}
        case["steps"] = [step for _, step in self.steps]
        yaml, text = YAML(), io.StringIO()
        yaml.width, yaml.default_flow_style = 1_000_000, None
        yaml.indent(sequence=4, offset=2)
        # Escaped, so that what cannot be seen in an editor cannot be lost in one.
        yaml.allow_unicode = False
        yaml.dump({"format": 1, "requirements": [{**requirement, "cases": [_shortened(case)]}]}, text)
        return text.getvalue()


def _shortened(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _shortened(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_shortened, data))
    if isinstance(data, str):
        return _LONG_RUN.sub(lambda run: f"${{{{ '{run[1]}' * {len(run[0])} }}}}", data)
    return data
