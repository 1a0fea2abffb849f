"""Puts shards together again."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import zip_longest
from pathlib import Path

from rigcheck.errors import InputError
from rigcheck.report.areas import with_areas
from rigcheck.report.saved import Comparison, Run, Shard


def merge_shards(files: Iterable[tuple[Path, Run]]) -> list[Run]:
    """One run for each set of shards, and every other run as it is, in the order given."""
    groups: dict[Hashable, dict[int, tuple[Path, Run]]] = defaultdict(dict)
    for place, (path, run) in enumerate(files):
        if not (shard := run.shard):
            groups[place][1] = path, run
            continue
        group = groups[run.title, run.wire, run.suite_version, shard.selection, shard.count]
        if shard.index in group:
            both = f"{group[shard.index][0]} and {path} are both shard {shard.index}/{shard.count}"
            raise InputError(f"{both} of {run.title}", hint="give each shard once")
        group[shard.index] = path, run
    sets = [[run for _, (_, run) in sorted(group.items())] for group in groups.values()]
    return [with_areas(_merged(runs, runs[0].shard) if runs[0].shard else runs[0]) for runs in sets]


def _merged(runs: list[Run], split: Shard) -> Run:
    given = {run.shard.index for run in runs if run.shard}
    missing = [index for index in range(1, split.count + 1) if index not in given]
    # Cases were dealt out in turns, so this is the spec's order.
    dealt = [result for turn in zip_longest(*(run.results for run in runs)) for result in turn if result]
    if len({result.id for result in dealt}) < len(dealt):
        raise InputError(f"the shards of {runs[0].title} overlap: a case has a result in two of them")
    partial = bool(missing) or any(run.partial for run in runs)
    whole = not partial and len(dealt) == split.cases  # -k and --lf thin a shard out
    return runs[0].model_copy(
        update={
            "shard": None,
            "missing_shards": missing,
            "partial": partial,
            "whole_profiles": split.whole_profiles if whole else [],
            "results": dealt,
            "baseline": _joined([run.baseline for run in runs]),
        }
    )


def _joined(shards: list[Comparison | None]) -> Comparison | None:
    """Every shard must have had one: a failure that was not compared is neither new nor known."""
    parts = [part for part in shards if part]
    if len(parts) < len(shards):
        return None
    return Comparison(
        file=parts[0].file,
        new={name: entry for part in parts for name, entry in part.new.items()},
        known={name: entry for part in parts for name, entry in part.known.items()},
        now_pass={name: entry for part in parts for name, entry in part.now_pass.items()},
        gone=sorted({name for part in parts for name in part.gone}),
    )
