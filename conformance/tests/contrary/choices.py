"""Two opposite sets of safe choices. CONTRARY_STYLE picks one."""

import os
from types import SimpleNamespace

WARY = SimpleNamespace(
    wire="messages",
    retries=2,
    retries_broken_replies=False,
    json_results=False,
    calls_at_once=False,  # one by one, and none after a failure
    guards_files=True,  # no links, other encodings, new folders, or changes to what it has not read
    largest_file=256_000,
    window_lines=100,
    line_characters=500,
    output_bytes=4_000,
    folds_repeats=True,
    timeout_makes_a_job=False,
    kills_leftovers=True,
    wakes_for_jobs=False,
)
BOLD = SimpleNamespace(
    wire="chat",
    retries=4,
    retries_broken_replies=True,
    json_results=True,
    calls_at_once=True,
    guards_files=False,
    largest_file=20_000_000,
    window_lines=400,
    line_characters=1_500,
    output_bytes=50_000,
    folds_repeats=False,
    timeout_makes_a_job=True,
    kills_leftovers=False,
    wakes_for_jobs=True,
)
STYLE = {"wary": WARY, "bold": BOLD}[os.environ["CONTRARY_STYLE"]]


class Declined(Exception):
    """A call that was not carried out, with the reason for the model."""
