"""The hosts: the ways in which an agent can be run. A new one is an entry here and its driver."""

from dataclasses import dataclass
from typing import Annotated

from rigcheck.fields import OneOf


@dataclass(frozen=True)
class HostEntry:
    about: str
    driver: str
    """As `module:class`. It is loaded when first used."""


HOSTS = {
    "headless": HostEntry(
        "The agent takes one prompt on its command line, answers it and exits.",
        "rigcheck.drivers.headless:HeadlessDriver",
    ),
    "terminal": HostEntry(
        "The agent takes prompts and keys on a terminal.",
        "rigcheck.drivers.terminal:TerminalDriver",
    ),
    "acp": HostEntry(
        "The agent speaks the Agent Client Protocol on its standard input and output.",
        "rigcheck.drivers.acp:AcpDriver",
    ),
    "embedded": HostEntry(
        "The agent can be run from inside another program.",
        "rigcheck.drivers.embedded:EmbeddedDriver",
    ),
    "json": HostEntry(
        "The agent takes prompts and answers, and gives events, as lines of JSON.",
        "rigcheck.drivers.json:JsonDriver",
    ),
}
Host = Annotated[str, OneOf(HOSTS, "host")]
