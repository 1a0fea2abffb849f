"""How a script starts the agent, with the files that its adapter writes."""

import os
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

import trustme

from rigcheck import bundled
from rigcheck.repro.draft import Draft, require_known
from rigcheck.repro.source import Code, block
from rigcheck.spec.servers import McpServer
from rigcheck.spec.steps import Launch

_LAUNCH_KEYS = (
    "settings",
    "prompt",
    "stdin",
    "piped",
    "max_file_bytes",
    "env",
    "path_first",
    "probes",
    "provider",
    "host",
)


def define_launch(draft: Draft, launch: Launch, name: str) -> None:
    require_known(launch, _LAUNCH_KEYS)
    session, source = draft.session, draft.source
    before = _files(session.scratch.root)
    start = session.prepare(launch)
    files = {path: data for path, data in _files(session.scratch.root).items() if before.get(path) != data}
    if launch.probes:
        files = _with_probes(files, draft)
    lines = [source.call("put", str(path), data) for path, data in files.items()]
    lines += [Code(f"os.chmod({source.of(str(path))}, 0o755)") for path in files if os.access(path, os.X_OK)]
    usual = session.scratch.environment()
    env: dict[str, object] = {key: value for key, value in start.env.items() if usual.get(key) != value}
    if "PATH" in env:
        head, found, _ = start.env["PATH"].rpartition(usual["PATH"])
        env["PATH"] = Code(f'{source.of(head)} + os.environ["PATH"]') if found else env["PATH"]
    options: dict[str, object] = {}
    if start.launch.piped is not None:
        options["stdin"] = source.call("piped", start.launch.piped)
    elif launch.stdin == "terminal":
        options["stdin"] = Code("os.openpty()[1]")
    if launch.max_file_bytes:
        options["most_bytes"] = launch.max_file_bytes
        draft.features.add("full_disk")
    lines.append(source.call("start", start.argv, env, **options))
    draft.given[name] = f"def {name}():\n" + textwrap.indent("\n".join(lines), "    ")


def _files(root: Path) -> dict[Path, bytes]:
    return {
        path: path.read_bytes()
        for path in sorted(root.rglob("*"))
        if path.is_file() and not path.is_symlink()
    }


def _with_probes(files: dict[Path, bytes], draft: Draft) -> dict[Path, bytes]:
    """The adapter's own extension, which acts out the case's plan, goes into the script."""
    paths = (path for data in files.values() for path in re.findall(rb"/[\w./@+-]+", data))
    root = draft.session.scratch.root
    homes = (*draft.session.adapter.directories, bundled.ADAPTERS)  # shipped adapters share their probes
    for own in dict.fromkeys(Path(os.fsdecode(path)) for path in paths):
        if os.path.isfile(own) and any(own.resolve().is_relative_to(each) for each in homes):
            name, text = re.sub(r"[^A-Z0-9]", "_", f"THE_{own.name.upper()}"), own.read_text(encoding="utf-8")
            draft.given[name], draft.source.expressions[text] = f"{name} = {block(text)}", name
            files = {path: data.replace(bytes(own), bytes(root / own.name)) for path, data in files.items()}
            files[root / own.name] = own.read_bytes()
    return files


def serving_mcp(draft: Draft, servers: dict[str, McpServer]) -> Iterator[str]:
    for server in servers.values():
        require_known(server, ("tools", "page_size", "stuck_cursor", "list_delay_s", "calls_per_session"))
        draft.features |= {"mcp_sessions"} if server.calls_per_session else set()
        for tool in server.tools:
            require_known(
                tool,
                (
                    "name",
                    "description",
                    "text",
                    "structured",
                    "is_error",
                    "hangs_up",
                    "input_schema",
                    "content",
                    "error",
                ),
            )
    described = {name: server.model_dump(exclude_defaults=True) for name, server in servers.items()}
    for name, server in servers.items():
        for tool, written in zip(server.tools, described[name]["tools"], strict=True):
            written["description"] = tool.description
    draft.define("MCP_SERVERS", described)
    authority = trustme.CA()
    certificate = authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.bytes().decode()
    about = (
        "# Made for this script alone. It is good only for 127.0.0.1, and only the agent is told to trust it."
    )
    draft.given["CERTIFICATE"] = f"{about}\nCERTIFICATE = {block(certificate)}"
    draft.given["AUTHORITY"] = f"AUTHORITY = {block(authority.cert_pem.bytes().decode())}"
    yield draft.source.call("put", str(draft.session.probes.ca_file), Code("AUTHORITY"))
    yield "serve_mcp()"
