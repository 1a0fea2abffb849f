"""The shape of a spec file."""

from typing import Annotated, Any, Literal

from pydantic import Field, SkipValidation

from rigcheck.fields import Model, OneOrMore
from rigcheck.spec.files import Files
from rigcheck.spec.servers import McpServer, Page
from rigcheck.spec.steps import Host, Launch, Step

SLUG = r"[a-z0-9]+(-[a-z0-9]+)*"
Slug = Annotated[str, Field(pattern=f"^{SLUG}$")]
Level = Literal["must", "should"]


class Setup(Model):
    """A case, apart from its steps."""

    name: Slug
    each: dict[Slug, dict[str, Any]] = {}
    """A table. The case runs once for each row, which it reads as `row`."""
    hosts: list[Host] = []
    """Run once in each host. Without it the case is headless."""
    launch: Launch = Launch()
    files: Files = {}
    mcp: dict[Slug, McpServer] = {}
    """Servers to run. Each one's address is `mcp_url.NAME`, and `ca_file` vouches for it."""
    pages: dict[Slug, Page] = {}
    """Pages to serve on loopback, each at `page_url.NAME`. Requests are logged as `http_request`."""
    programs: OneOrMore[str] = []
    """Without these on PATH the case is unsupported."""
    needs: OneOrMore[str] = []
    """Adapter features that the steps do not show, such as `shell.timeout_s`."""
    controls: bool = True
    """First prove that each verb works. Off in the verb's own requirement."""
    alone: bool = False
    """Never share a launch."""
    repeat: Annotated[int, Field(ge=1, le=1000)] = 1
    """Run the steps this often, to bring out a race. Implies `alone`."""
    slow: bool = False
    """Run only with `--slow`."""


class CaseEntry(Setup):
    steps: Annotated[list[Step], Field(min_length=1)]


class RequirementEntry(Model):
    id: Annotated[str, Field(pattern=rf"^{SLUG}\.{SLUG}\.{SLUG}$")]
    level: Level
    text: str
    source: str
    # Cases hold templates, so they are validated after those are filled in.
    cases: Annotated[list[SkipValidation[CaseEntry]], Field(min_length=1)]


class Unspecified(Model):
    section: str
    statement: str
    reason: str


class SpecFile(Model):
    format: Literal[1]
    values: dict[str, Any] = {}
    """Limits and tables, which every file of the profile reads as `values.NAME`."""
    requirements: list[RequirementEntry] = []
    unspecified: list[Unspecified] = []
    """Statements of the system's pages that have no requirement."""
