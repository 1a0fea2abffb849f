"""The shape of a spec file."""

from typing import Annotated, Any, Literal

from pydantic import Field, SkipValidation

from rigcheck.fields import Model, OneOrMore, Shorthand
from rigcheck.spec.catalogue import Catalogue
from rigcheck.spec.definitions import Definitions
from rigcheck.spec.definitions import Level as Level
from rigcheck.spec.files import Files
from rigcheck.spec.hosts import Host
from rigcheck.spec.servers import McpServer, Page
from rigcheck.spec.steps import Launch, Step
from rigcheck.spec.wires import WireName

SLUG = r"[a-z0-9]+(-[a-z0-9]+)*"
Slug = Annotated[str, Field(pattern=f"^{SLUG}$")]


def _by_slug(rows: Any) -> Any:
    """Rows of the definitions, as a mapping or a list, go by their `name`: `bash_kill` is `bash-kill`."""
    listed = list(rows.values()) if isinstance(rows, dict) else rows
    if not isinstance(listed, list) or not all(isinstance(row, dict) and "name" in row for row in listed):
        return rows
    if isinstance(rows, dict) and any(name != row["name"] for name, row in rows.items()):
        return rows
    named = {str(row["name"]).lower().replace("_", "-"): row for row in listed}
    if len(named) < len(listed):
        raise ValueError("two rows have the same name")
    return named


_NAMED_ROWS = {"type": "array", "items": {"type": "object", "required": ["name"]}}
Rows = Annotated[dict[Slug, dict[str, Any]], Shorthand(_by_slug, lambda _: _NAMED_ROWS)]


class Setup(Model):
    """A case, apart from its steps."""

    name: Slug
    each: Rows = {}
    """A table. The case runs once for each row, which it reads as `row`."""
    hosts: list[Host] = []
    """Run once in each host, which shows in the case's name. The list may depend on `row`."""
    host: Host = "headless"
    """The one host of a case that has no `hosts`."""
    wires: OneOrMore[WireName] = []
    """The only wires that can carry the case. On any other it does not apply."""
    launch: Launch = Launch()
    files: Files = {}
    archive: str | None = None
    """A zip file beside the spec file. It is unpacked before `files` are set up."""
    in_workspace: bool = False
    """The case's directory is the workspace itself, and not one below it. Implies `alone`."""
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
    about: str = ""
    """Markdown, to open this area's part of the profile's page."""
    values: dict[str, Any] = {}
    """Limits and other data, which every file of the profile reads as `values.NAME`."""
    # They may refer to values, so they too are validated after that is filled in.
    definitions: SkipValidation[Definitions | None] = None
    """What the system is. Every file of the profile reads them as `definitions.KIND`."""
    declares: Catalogue = Catalogue()
    """Settings, facts, features and events of this spec's own, beside the catalogue's."""
    requirements: list[RequirementEntry] = []
    unspecified: list[Unspecified] = []
    """Statements of the system's pages that have no requirement."""
