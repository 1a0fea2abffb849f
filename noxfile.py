"""Every chore. Plain `nox` runs the default sessions; `nox -l` lists them all."""

import os
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nox

nox.options.sessions = ["lint", "tests", "suite_sample"]
nox.options.default_venv_backend = "none"

# Those that minirig speaks. nox runs outside the environment, so it cannot ask the adapter.
WIRES = ("openai-chat", "openai-responses", "anthropic")
PRESETS = ("ra", "rubino", "sirbone")
FAULT_SAMPLE = 20
SUITE_SHARDS = 6
STEADY_RUNS = 20
# Cases spend much of their time waiting, so two cores have room for more than two.
WORKERS = "4"
# The tests start rigcheck hundreds of times, and each would compile it anew.
BYTECODE = {"PYTHONDONTWRITEBYTECODE": ""}


def tool(session: nox.Session, *command: str, env: dict[str, str] | None = None) -> None:
    """Run a program from the one environment that all sessions share."""
    directory = session.cache_dir / "venv"
    stamp, wanted = directory / "pyproject.toml", Path("pyproject.toml").read_text()
    if not (stamp.exists() and stamp.read_text() == wanted):
        session.run(sys.executable, "-m", "venv", "--clear", str(directory))
        session.run(str(directory / "bin/pip"), "install", "--quiet", "--editable", ".[test,lint]")
        stamp.write_text(wanted)
    session.run(str(directory / "bin" / command[0]), *command[1:], env=BYTECODE | (env or {}))


@nox.session
def lint(session: nox.Session) -> None:
    """ruff on all code; strict mypy and the layers of imports on the source."""
    tool(session, "ruff", "check", ".")
    tool(session, "ruff", "format", "--check", ".")
    tool(session, "mypy")
    tool(session, "lint-imports", "--no-cache")


@nox.session
def tests(session: nox.Session) -> None:
    """The unit tests."""
    tool(session, "pytest", "-q", "-n", WORKERS, "--dist", "worksteal", *session.posargs)


def conform(session: nox.Session, *arguments: str) -> None:
    tool(session, "rigcheck", "run", "--strict", "-n", WORKERS, *arguments)


@nox.session
def suite(session: nox.Session) -> None:
    """Every case on minirig."""
    conform(session)


def commit() -> str:
    """Empty outside a clone."""
    return subprocess.run("git rev-parse HEAD", shell=True, capture_output=True, text=True).stdout.strip()


@nox.session
def suite_sample(session: nox.Session) -> None:
    """One shard of the cases on minirig, chosen by the commit."""
    conform(session, "--shard", f"{int(commit() or '0', 16) % SUITE_SHARDS + 1}/{SUITE_SHARDS}")


@nox.session
def streams(session: nox.Session) -> None:
    """The cases about streams, reasoning and the cache, on the other wires."""
    for wire in WIRES[1:]:
        conform(session, "--wire", wire, "core.stream", "core.dialects", "core.reasoning", "core.cache")


@nox.session
def profiles(session: nox.Session) -> None:
    """Each preset on its own profile."""
    for preset in PRESETS:
        conform(session, "--adapter", f"minirig-{preset}", preset)


@nox.session
@nox.parametrize("preset", PRESETS, ids=PRESETS)
def presets(session: nox.Session, preset: str) -> None:
    """A preset on its profile, and on every must of core."""
    conform(session, "--adapter", f"minirig-{preset}", "--slow", preset)
    conform(session, "--adapter", f"minirig-{preset}", "core", "-k", "must")


@nox.session
@nox.parametrize("wire", WIRES, ids=WIRES)
def wires(session: nox.Session, wire: str) -> None:
    """Every case on minirig, the slow ones included."""
    conform(session, "--wire", wire, "--slow")


@nox.session
def steady(session: nox.Session) -> None:
    """Every case, or those selected, must pass twenty times, two runs at once."""
    tool(session, "rigcheck", "--version")  # installs it
    # Each run is the other's load, and has two workers for each core.
    options = ("run", "--strict", "-n", str(2 * (os.cpu_count() or 1)), *session.posargs)
    command = [str(session.cache_dir / "venv/bin/rigcheck"), *options]

    def passes(number: int) -> bool:
        run = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        verdicts = run.stdout if run.returncode else "all pass"
        session.log(f"run {number + 1}, load average {os.getloadavg()[0]:.1f}: {verdicts}")
        return run.returncode == 0

    with ThreadPoolExecutor(2) as pool:
        if failed := list(pool.map(passes, range(STEADY_RUNS))).count(False):
            session.error(f"{failed} of {STEADY_RUNS} runs did not pass")


@nox.session
def faults_sample(session: nox.Session) -> None:
    """A sample of the faults, seeded by the commit, must each be caught."""
    env = {"FAULT_SAMPLE": str(FAULT_SAMPLE), "FAULT_SEED": commit()}
    tool(session, "pytest", "-q", "-n", WORKERS, "-m", "fault", "conformance/tests/test_faults.py", env=env)


@nox.session
def faults(session: nox.Session) -> None:
    """Every fault must turn the requirements that it names to fail."""
    tool(session, "pytest", "-q", "-n", WORKERS, "-m", "fault", *session.posargs)


@nox.session
def faults_exact(session: nox.Session) -> None:
    """Every fault must also leave the rest of its area passing. This takes about an hour."""
    tool(session, "pytest", "-q", "-n", WORKERS, "-m", "fault_area", *session.posargs)


@nox.session
def explore(session: nox.Session) -> None:
    """A short seeded search must find nothing in minirig. For a long one: `-- --seconds 600`."""
    options = session.posargs or ["--seed", "1", "--seconds", "20"]
    tool(session, "rigcheck", "explore", "--out", str(session.cache_dir / "findings"), *options)


@nox.session
def explore_faults(session: nox.Session) -> None:
    """The search must find, shrink and replay a dozen of the faults."""
    tool(session, "pytest", "-q", "-n", "2", "-m", "explore", *session.posargs)


@nox.session
def repro(session: nox.Session) -> None:
    """The script of `rigcheck repro` must show each fault of core, and pass once that is mended."""
    tool(session, "pytest", "-q", "-n", WORKERS, "-m", "repro", *session.posargs)


@nox.session
def mutation(session: nox.Session) -> None:
    """The spec's branch coverage and mutation score on minirig: `nox -s mutation -- --seed 2`."""
    tool(session, "pip", "install", "--quiet", "--editable", ".[mutation]")
    tool(session, "python", "-m", "mutation", str(session.cache_dir / "mutation"), *session.posargs)


@nox.session
def teeth(session: nox.Session) -> None:
    """Another name for `mutation`."""
    session.notify("mutation")


@nox.session
def bench(session: nox.Session) -> None:
    """The benchmarks, on an idle Linux machine. Name groups to run only those: `nox -s bench -- start`."""
    tool(session, "python", "-m", "bench", str(session.cache_dir / "agents"), *session.posargs)


@nox.session
def abuse(session: nox.Session) -> None:
    """The wide sweeps of signals and unruly agents."""
    tool(session, "pytest", "-q", "-n", WORKERS, "-m", "abuse", *session.posargs)


@nox.session
def docs(session: nox.Session) -> None:
    """Run the commands that the docs print. It installs the real agents that they name."""
    env = {"DOCS_AGENTS": str(session.cache_dir / "agents")}
    tool(session, "pytest", "-q", "-m", "docs", *session.posargs, env=env)


@nox.session
def agents(session: nox.Session) -> None:
    """Install real agents and compare each with its baseline: `nox -s agents -- pi`."""
    tool(session, "python", "conformance/agents.py", str(session.cache_dir / "agents"), *session.posargs)


@nox.session
def init_score(session: nox.Session) -> None:
    """Hold `adapter init` to the shipped adapters, on the real agents: `nox -s init_score -- pi`."""
    tool(session, "python", "conformance/init_score.py", str(session.cache_dir / "agents"), *session.posargs)


@nox.session
def local_model(session: nox.Session) -> None:
    """minirig and `record` on llama.cpp and a small model, or on yours: `nox -s local_model -- my.gguf`."""
    tool(session, "pip", "install", "--quiet", "--editable", ".[local-model]")
    tool(session, "python", "-m", "local_model", str(session.cache_dir / "local_model"), *session.posargs)


@nox.session
def results(session: nox.Session) -> None:
    """The results page and the README's picture, from the runs that `agents` saved, or from those named."""
    pins = tomllib.loads(Path("conformance/agents.toml").read_text())
    saved = {str(session.cache_dir / "agents" / f"{name}.json"): pin for name, pin in pins.items()}
    # An agent that must be built is left out if it has not been run.
    runs = session.posargs or [
        run for run, pin in saved.items() if Path(run).exists() or "from_source" not in pin
    ]
    if missing := [run for run in runs if not Path(run).exists()]:
        session.error(f"There is no {missing[0]}. Run `nox -s agents` first, or name the runs.")
    tool(session, "python", "conformance/results.py", "docs/results.md", *runs)
    session.notify("picture", runs)


@nox.session
def browser(session: nox.Session) -> None:
    """The HTML report in Chromium, which must be on PATH."""
    tool(session, "pip", "install", "--quiet", "--editable", ".[browser]")
    tool(session, "pytest", "-q", "-m", "browser", *session.posargs)


@nox.session
def picture(session: nox.Session) -> None:
    """The README's picture of the HTML report, from saved runs: `nox -s picture -- pi.json codex.json`."""
    tool(session, "pip", "install", "--quiet", "--editable", ".[browser]")
    tool(session, "python", "conformance/picture.py", "docs/matrix.png", *session.posargs)


@nox.session
def quick(session: nox.Session) -> None:
    """Choose the cases of `--quick` again, by trying them on the faults: `nox -s quick -- core`."""
    tool(session, "python", "conformance/tests/choose_quick.py", *session.posargs)


@nox.session
def terminal_picture(session: nox.Session) -> None:
    """The README's picture of minirig, from a session in a terminal emulator."""
    tool(session, "python", "reference/tests/picture.py", "docs/terminal.svg")


@nox.session
def generate(session: nox.Session) -> None:
    """Write the JSON Schemas and the generated pages again."""
    tool(session, "python", "-m", "rigcheck.reference", "docs/profiles")
    tool(session, "python", "-m", "rigcheck.reference_catalogue", "docs/catalogue.md")
    tool(session, "python", "-m", "rigcheck.schemas", "spec/schema")
    tool(session, "python", "-m", "rigcheck.provider.page", "docs/wires.md")
