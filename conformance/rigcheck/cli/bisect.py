"""A run's outcome as `git bisect run` reads it."""

from rigcheck.report.saved import Run
from rigcheck.report.triage import Heading, triage

GOOD, BAD, SKIP, ABORT = 0, 1, 125, 128


def bisect_status(run: Run, *, interrupted: bool) -> tuple[int, str]:
    """Only a failure that was seen makes a commit bad. One on which the cases cannot be tried is skipped."""
    found = triage(run)
    if interrupted or not run.results:
        return ABORT, "stop, since the run was interrupted or no case ran"
    if found[Heading.NEW] or found[Heading.FAILED] or found[Heading.INTERMITTENT]:
        return BAD, "bad"
    tried = any(result.verdict in ("pass", "fail") for result in run.results)
    if found[Heading.ERROR] or found[Heading.NEWLY_UNSUPPORTED] or run.partial or not tried:
        return SKIP, "skip, since the cases could not all be tried"
    return GOOD, "good"
