"""llama.cpp's server: getting it and a model, and running it on loopback."""

import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx2

PACKAGE = "llama.cpp=9222=cpu*"
MODEL_FILE = "SmolLM2-360M-Instruct.gguf"
WINDOW = 4096
START_SECONDS = 600


class Failure(Exception):
    pass


def program(cache: Path) -> Path:
    prefix = cache / "llama"
    if not (server := prefix / "bin/llama-server").exists():
        if not shutil.which("micromamba"):
            raise Failure("micromamba is needed to fetch llama.cpp; or name your own with --server")
        shutil.rmtree(prefix, ignore_errors=True)  # what an interrupted install left
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.run(["micromamba", "create", "--yes", "--prefix", prefix, *channel, PACKAGE], check=True)
    return server


def default_model(cache: Path) -> Path:
    if not (file := cache / MODEL_FILE).exists():
        subprocess.run([sys.executable, Path(__file__).with_name("convert.py"), file], check=True)
    return file


@contextmanager
def serving(server: Path, model: Path, threads: int, log: Path) -> Iterator[str]:
    """Gives its origin once the model has loaded."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = {"--model": model, "--host": "127.0.0.1", "--port": port, "--threads": threads}
    options |= {"--parallel": 1, "--ctx-size": WINDOW, "--temp": 0, "--n-predict": 1000}
    command = [
        str(server),
        "--jinja",
        "--no-warmup",
        *(str(word) for pair in options.items() for word in pair),
    ]
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as process:
        try:
            origin, deadline = f"http://127.0.0.1:{port}", time.monotonic() + START_SECONDS
            while not _is_ready(origin):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise Failure(f"the server did not start:\n{log.read_text(errors='replace')[-1500:]}")
                time.sleep(0.2)
            yield origin
        finally:
            process.kill()


def _is_ready(origin: str) -> bool:
    with suppress(httpx2.TransportError):
        return httpx2.get(f"{origin}/health", trust_env=False).is_success
    return False
