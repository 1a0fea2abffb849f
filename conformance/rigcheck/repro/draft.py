"""What the writers of one script share."""

from collections.abc import Collection
from dataclasses import dataclass, field

from rigcheck.fields import Model
from rigcheck.provider.neutral import Request
from rigcheck.repro.bundle import WhyNot
from rigcheck.repro.source import Source
from rigcheck.run.session import Session


@dataclass
class Draft:
    session: Session
    """It is never started. Its directories hold what the script will set up."""
    requests: list[Request]
    """All that the agent sent when the suite ran the case."""
    main: Request
    source: Source
    features: set[str] = field(default_factory=set)
    given: dict[str, str] = field(default_factory=dict)
    """The source of each definition that is the script's own, by its name."""
    homes: dict[str, str] = field(default_factory=dict)
    """For those of them that are written in a module's terms, that module."""

    def define(self, name: str, value: object) -> None:
        self.given[name] = f"{name} = {self.source.of(value)}"


def require_known(model: Model, known: Collection[str]) -> None:
    """What a script cannot do is never left out in silence."""
    for name in model.given():
        if name not in known and getattr(model, name) != type(model).model_fields[name].default:
            raise WhyNot(f"it uses `{name}`, which a script cannot do")
