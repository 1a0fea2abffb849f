"""A launch's probe plans, MCP servers and web pages, and the log that they share."""

import hashlib
import json
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from rigcheck.errors import CannotTry
from rigcheck.provider.web import WebServer
from rigcheck.spec.probe import LogRecord, Plan, PlanFile, ProbePlace
from rigcheck.spec.servers import McpServer, Page

if TYPE_CHECKING:
    from rigcheck.provider.mcp import McpHost


@cache
def _mcp_host() -> "McpHost":
    from rigcheck.provider.mcp import McpHost  # the SDK takes a second to load

    return McpHost()


class Probes:
    def __init__(self, directory: Path, base_url: str, wire: str) -> None:
        self.plan_files: dict[ProbePlace, Path] = {}
        self.ca_file = directory / "ca.pem"
        self._directory, self._base_url, self._wire = directory, base_url, wire
        self._log = directory / "log.jsonl"
        self._served: list[str] = []
        self._web: WebServer | None = None

    def write_plans(self, plans: Mapping[ProbePlace, Plan]) -> None:
        """A plan's file is named by its content, so that the file which loads it changes with it."""
        for place, plan in plans.items():
            whole = PlanFile(
                format=1,
                place=place,
                log=str(self._log),
                base_url=self._base_url,
                wire=self._wire,
                **dict(plan),
            )
            text = whole.model_dump_json(exclude_defaults=True).encode()
            path = self._directory / f"plan-{hashlib.sha256(text).hexdigest()[:12]}.json"
            path.write_bytes(text)
            self.plan_files[place] = path

    def mcp_url(self, name: str) -> str:
        return f"{_mcp_host().origin}/{self._directory.name}/{name}"

    def page_url(self, name: str) -> str:
        return f"{self._web_server().origin}/{name}"

    def _web_server(self) -> WebServer:
        self._web = self._web or WebServer(self._append)
        return self._web

    def serve(self, servers: Mapping[str, McpServer], pages: Mapping[str, Page]) -> None:
        if pages:
            self._web_server().pages.update(pages)
        for name, server in servers.items():
            self.ca_file.write_bytes(_mcp_host().ca_pem)
            self._served.append(path := f"/{self._directory.name}/{name}")
            _mcp_host().servers[path] = server, partial(self._append, name)

    def _append(self, by: str, kind: str, **fields: Any) -> None:
        with self._log.open("a", encoding="utf-8") as log:
            log.write(json.dumps({"format": 1, "type": kind, "by": by, **fields}) + "\n")

    def records(self) -> list[dict[str, Any]]:
        *lines, _unfinished = self._log.read_bytes().split(b"\n") if self._log.exists() else [b""]
        try:
            return [LogRecord.model_validate_json(line).model_dump() for line in lines]
        except ValidationError as error:
            raise CannotTry(
                f"the probe's log has a line that is not a record: {error.errors()[0]['msg']}"
            ) from error

    def close(self) -> None:
        if self._web:
            self._web.close()
        for path in self._served:
            _mcp_host().servers.pop(path, None)
