"""From a run's options to the adapter, the cases and the rules that it runs with."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rigcheck import bundled
from rigcheck.adapter.adapter import Adapter
from rigcheck.adapter.load import load_adapter
from rigcheck.errors import InputError
from rigcheck.report.baseline import Baseline, Policy
from rigcheck.spec.cases import Case
from rigcheck.spec.load import Spec, load_spec


@dataclass(frozen=True)
class Options:
    select: tuple[str, ...] = ()
    adapter: str = "minirig"
    wire: str | None = None
    spec: str | None = None
    extra_spec: tuple[str, ...] = ()
    baseline: str | None = None
    update_baseline: bool = False
    shard: str | None = None
    no_share: bool = False
    slow: bool = False
    strict: bool = False
    time_scale: float = 1


@dataclass(frozen=True)
class Plan:
    options: Options
    adapter: Adapter
    spec: Spec
    cases: list[Case]
    left_out: list[Case]
    """Slow cases that were selected, but not asked for."""
    policy: Policy


def load_specs(spec: str | None, extra: tuple[str, ...]) -> Spec:
    return load_spec(Path(spec or bundled.SPEC), *map(Path, extra))


@cache  # the command line and the plugin both ask
def make_plan(options: Options) -> Plan:
    adapter = load_adapter(options.adapter, options.wire)
    spec = load_specs(options.spec, options.extra_spec)
    selected = spec.select(options.select) if options.select else _default_selection(options, adapter, spec)
    left_out = [
        case for case in selected if case.setup.slow and not (options.slow or case.id in options.select)
    ]
    cases = [case for case in selected if not any(case is slow for slow in left_out)]
    policy = Policy(options.strict, _baseline(options), options.update_baseline)
    return Plan(options, adapter, spec, _shard(cases, options.shard), left_out, policy)


def _default_selection(options: Options, adapter: Adapter, spec: Spec) -> list[Case]:
    """The adapter's profiles, and whatever the user's own specs add."""
    own = [Path(root).resolve() for root in options.extra_spec]
    cases = [
        case
        for case in spec.cases
        if case.id.partition(".")[0] in adapter.file.profiles
        or any(case.source.document.path.resolve().is_relative_to(root) for root in own)
    ]
    if not options.spec:
        spec.select(adapter.file.profiles)  # a misspelt profile must not pass unnoticed
    return cases or (spec.cases if options.spec else [])


def _shard(cases: list[Case], shard: str | None) -> list[Case]:
    index, _, count = (shard or "1/1").partition("/")
    if not (index.isdecimal() and count.isdecimal() and 1 <= int(index) <= int(count)):
        raise InputError(f"--shard takes I/N, with I from 1 to N; got {shard!r}")
    return cases[int(index) - 1 :: int(count)]


def _baseline(options: Options) -> Baseline | None:
    if not options.baseline:
        if options.update_baseline:
            raise InputError("--update-baseline needs --baseline FILE")
        return None
    path = Path(options.baseline)
    return Baseline(format=1) if options.update_baseline and not path.exists() else Baseline.load(path)
