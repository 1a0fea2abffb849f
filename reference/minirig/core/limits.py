"""The `limits` of the settings. docs/minirig.md describes each."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    output_bytes: int = 30_000
    default_timeout_ms: int = 120_000
    read_lines: int = 2000
    read_bytes: int = 200_000
    job_file_bytes: int = 10_000_000
    tail_bytes: int = 2000
    continuations: int = 5
    max_steps: int | None = None
