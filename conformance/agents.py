"""Installs the real agents that agents.toml pins, and checks each against its baseline."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
# What agents' search tools run: each one's package on conda-forge, and its major version.
PROGRAMS = {"rg": ("ripgrep", "15"), "fd": ("fd-find", "10")}
# A new network namespace starts with loopback down. `ip` may be missing, so this asks the kernel itself.
RAISE_LOOPBACK = """
import fcntl, os, socket, struct, sys
SIOCSIFFLAGS, IFF_UP = 0x8914, 1
with socket.socket() as handle:
    fcntl.ioctl(handle, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
os.execvp(sys.argv[1], sys.argv[1:])
"""


class CannotInstall(Exception):
    pass


@dataclass(frozen=True)
class Agent:
    name: str
    package: str
    version: str
    node: str | None = None
    python: str | None = None
    programs: tuple[str, ...] = field(default=(), repr=False)
    beside: tuple[str, ...] = field(default=(), repr=False)
    conda_forge: bool = field(default=False, repr=False)
    from_source: bool = field(default=False, repr=False)

    @property
    def is_missing(self) -> bool:
        """No registry has it, and the user has not built it."""
        return self.from_source and not shutil.which(self.name)


def pinned_agents() -> dict[str, Agent]:
    pins = tomllib.loads((HERE / "agents.toml").read_text(encoding="utf-8"))
    return {name: Agent(name, **pin) for name, pin in pins.items()}


def is_version(program: str, version: str) -> bool:
    try:
        printed = subprocess.run([program, "--version"], capture_output=True, text=True).stdout
    except OSError:
        return False
    return bool(re.match(rf"\D*{re.escape(version)}\.", printed))


def from_conda_forge(wanted: str, prefix: Path) -> list[str]:
    channel = ["--override-channels", "--channel", "conda-forge"]
    return ["micromamba", "create", "--yes", "--quiet", "--prefix", str(prefix), *channel, wanted]


def runtime(programs: list[str], package: str, version: str, root: Path) -> str:
    """The first of `programs` that has this version; failing that, conda-forge's build of the first."""
    prefix = root / f"{package}-{version}"
    fetched = str(prefix / "bin" / programs[0])
    for candidate in (*map(shutil.which, programs), fetched):
        if candidate and is_version(candidate, version):
            return candidate
    if not shutil.which("micromamba"):
        raise CannotInstall(f"it needs {programs[0]} {version}: put that on PATH, or micromamba to fetch it")
    call(from_conda_forge(f"{package}={version}", prefix))
    return fetched


def call(command: list[str], env: dict[str, str] | None = None) -> None:
    try:
        subprocess.run(command, env=env, stdin=subprocess.DEVNULL, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise CannotInstall(str(error)) from error


def with_path(*directories: Path) -> dict[str, str]:
    return {**os.environ, "PATH": os.pathsep.join([*map(str, directories), *os.get_exec_path()])}


def install(agent: Agent, root: Path) -> dict[str, str]:
    """Returns an environment with the agent on its PATH."""
    prefix = root / agent.name
    if agent.is_missing:
        raise CannotInstall(f"build {agent.package} at commit {agent.version}, and put {agent.name} on PATH")
    if agent.from_source:
        env, wanted, steps = with_path(), agent.package, []
    elif agent.node:
        node = runtime(["node"], "nodejs", agent.node, root)
        fetched = [] if node == shutil.which("node") else [Path(node).parent]
        env = with_path(prefix / "node_modules/.bin", *fetched)
        wanted = f"{agent.package}@{agent.version}"
        steps = [
            ["npm", "install", "--prefix", str(prefix), "--no-audit", "--no-fund", "--save-exact", wanted]
        ]
    elif agent.conda_forge:
        env = with_path(prefix / "bin")
        wanted = f"{agent.package}=={agent.version}"
        steps = [from_conda_forge(wanted, prefix)]
    else:
        python = runtime([f"python{agent.python}", "python3"], "python", str(agent.python), root)
        env = with_path(prefix / "bin")
        wanted = f"{agent.package}=={agent.version}"
        pip = [str(prefix / "bin/python"), "-m", "pip", "install", "--quiet"]
        steps = [[python, "-m", "venv", "--clear", str(prefix)], [*pip, wanted, *agent.beside]]
    # Written last, so that an install that broke off is done again.
    stamp = prefix / "installed"
    if steps and not (stamp.exists() and stamp.read_text() == repr(agent)):
        print(f"Installing {wanted} into {prefix}", flush=True)
        shutil.rmtree(prefix, ignore_errors=True)  # micromamba refuses a directory that it did not make
        root.mkdir(parents=True, exist_ok=True)
        for step in steps:
            call(step, env)
        stamp.write_text(repr(agent))
    for program in agent.programs:
        found = runtime([program], *PROGRAMS[program], root)
        if found != shutil.which(program):
            env["PATH"] = f"{Path(found).parent}{os.pathsep}{env['PATH']}"
    return env


def loopback_only() -> list[str]:
    """What to put before a command so that it reaches only loopback. Empty where the OS has no way."""
    for flags in ("-n", "-rn") if shutil.which("unshare") else ():
        wrapper = ["unshare", flags, sys.executable, "-ISc", RAISE_LOOPBACK]
        if subprocess.run([*wrapper, "true"], capture_output=True).returncode == 0:
            return wrapper
    return []


def check(agent: Agent, root: Path, wrapper: list[str], extra: list[str]) -> bool:
    try:
        env = install(agent, root)
    except CannotInstall as error:
        print(f"Cannot install {agent.name}: {error}", file=sys.stderr)
        return False
    baseline, report = HERE / "adapters" / agent.name / "baseline.yaml", root / f"{agent.name}.json"
    options = ["--adapter", agent.name, "--baseline", str(baseline), "--json", str(report)]
    command = [*wrapper, sys.executable, "-m", "rigcheck", "run", *options, *extra]
    return subprocess.run(command, env=env).returncode == 0


def main(arguments: list[str]) -> int:
    agents = pinned_agents()
    parser = argparse.ArgumentParser(description=__doc__, usage="%(prog)s DIR [NAME...] [-- RIGCHECK_ARGS]")
    parser.add_argument("root", metavar="DIR", type=Path, help="where the agents and their results go")
    parser.add_argument("names", metavar="NAME", nargs="*", help=f"any of {', '.join(agents)}; default all")
    split = arguments.index("--") if "--" in arguments else len(arguments)
    options = parser.parse_args(arguments[:split])
    if unknown := [name for name in options.names if name not in agents]:
        parser.error(f"no agent {unknown[0]!r}; choose from {', '.join(agents)}")
    if not (wrapper := loopback_only()):
        print("This system gives no network namespace, so the agents can reach the network.", file=sys.stderr)
    names = options.names or [name for name, agent in agents.items() if not agent.is_missing]
    if not options.names and (left_out := [name for name in agents if name not in names]):
        print(f"Left out, as they must be built and put on PATH: {', '.join(left_out)}", file=sys.stderr)
    failed = [
        name
        for name in names
        if not check(agents[name], options.root.resolve(), wrapper, arguments[split + 1 :])
    ]
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
