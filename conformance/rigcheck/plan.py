"""From a run's options to the adapter, the cases and the rules that it runs with."""

import hashlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from rigcheck.adapter.adapter import Adapter
from rigcheck.adapter.load import load_adapter
from rigcheck.adapter.mistakes import unknown_claims
from rigcheck.errors import InputError
from rigcheck.report.baseline import Baseline, Policy
from rigcheck.report.saved import Quick, Scope, Shard
from rigcheck.run.runner import Runner
from rigcheck.run.schedule import effort
from rigcheck.spec.cases import Case
from rigcheck.spec.catalogue import bundled_catalogue
from rigcheck.spec.load import Spec
from rigcheck.spec.load import load_specs as load_specs
from rigcheck.spec.quick import quick_cases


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
    keep: str | None = None
    quick: bool = False


@dataclass(frozen=True)
class Plan:
    options: Options
    adapter: Adapter
    spec: Spec
    cases: list[Case]
    left_out: list[Case]
    """Slow cases that were selected, but not asked for."""
    policy: Policy
    shard: Shard | None
    unknown_entries: list[str]
    """Cases that the baseline lists and the spec does not have."""
    scope: dict[str, Scope] = field(default_factory=dict)
    quick: Quick | None = None

    def runner(self) -> Runner:
        keep = Path(self.options.keep) if self.options.keep else None
        return Runner(self.adapter, time_scale=self.options.time_scale, keep=keep)

    def shares(self, case: Case) -> bool:
        """A failure would be tried again alone, so one that the baseline expects starts there."""
        known = self.policy.baseline.cases.get(case.id) if self.policy.baseline else None
        if self.options.no_share or (known and known.verdict == "fail"):
            return False
        # A search that takes no directory would find the files of other cases.
        searches = {"grep", "glob"}.intersection(case.verbs)
        return case.shareable and all(self.adapter.offers(f"{verb}.path") for verb in searches)

    def effort(self, case: Case) -> float:
        return effort(case, shared=self.shares(case)) if self.adapter.can_try(case) else 0


@cache  # the command line and the plugin both ask
def make_plan(options: Options) -> Plan:
    adapter = load_adapter(options.adapter, options.wire)
    spec = load_specs(options.spec, options.extra_spec)
    if any(unknown_claims(adapter, bundled_catalogue())):  # only then is all of the spec read
        for mistake in unknown_claims(adapter, spec.catalogue()):
            raise mistake
    selected = spec.select(options.select) if options.select else _default_selection(options, adapter, spec)
    left_out = [case for case in selected if case.slow and not (options.slow or case.id in options.select)]
    slow = {case.id for case in left_out}
    cases = [case for case in selected if case.id not in slow]
    quick = None
    if options.quick:
        kept = {case.id: case for case in quick_cases(cases, options.select)}
        quick, cases = Quick(left_out=[case.id for case in cases if case.id not in kept]), list(kept.values())
    policy = Policy(options.strict, _baseline(options), options.update_baseline)
    shard = _shard(options.shard, spec, cases) if options.shard else None
    if shard:
        shard = shard.model_copy(update={"whole_profiles": []}) if quick else shard
        cases = cases[shard.index - 1 :: shard.count]
    unknown = _unknown_entries(options, policy.baseline, spec)
    scope = _scope(spec, selected, left_out)
    return Plan(options, adapter, spec, cases, left_out, policy, shard, unknown, scope, quick)


def _default_selection(options: Options, adapter: Adapter, spec: Spec) -> list[Case]:
    """The adapter's profiles, and whatever the user's own specs add."""
    ids = spec.prefixes_in(map(Path, options.extra_spec))
    cases = list(spec.starting_with(*(f"{profile}." for profile in adapter.file.profiles), *ids))
    if not options.spec:
        spec.select(adapter.file.profiles)  # a misspelt profile must not pass unnoticed
    return cases or (spec.cases if options.spec else [])


def profile_of(name: str) -> str:
    return name.partition(".")[0]


def whole_profiles(spec: Spec, ids: Collection[str]) -> list[str]:
    """The profiles of which these cases hold every `must`, the slow ones aside."""

    def is_whole(profile: str) -> bool:
        return all(case.id in ids for case in _musts(spec, profile) if not case.slow)

    return sorted(filter(is_whole, set(map(profile_of, ids))))


def _musts(spec: Spec, prefix: str) -> Iterator[Case]:
    return (case for case in spec.starting_with(f"{prefix}.") if case.requirement.level == "must")


def _scope(spec: Spec, selected: list[Case], left_out: list[Case]) -> dict[str, Scope]:
    slow = {case.id for case in left_out}
    musts: dict[str, list[str]] = {case.requirement.id.rpartition(".")[0]: [] for case in selected}
    for case in spec.starting_with(*(f"{area}." for area in musts)):
        if case.requirement.level == "must":
            musts[case.requirement.id.rpartition(".")[0]].append(case.id)
    return {
        area: Scope(musts=len(ids), slow=[name for name in ids if name in slow])
        for area, ids in musts.items()
    }


def _shard(option: str, spec: Spec, cases: list[Case]) -> Shard:
    index, _, count = option.partition("/")
    if not (index.isdecimal() and count.isdecimal() and 1 <= int(index) <= int(count)):
        raise InputError(f"--shard takes I/N, with I from 1 to N; got {option!r}")
    selection = " ".join(f"{case.id}:{case.hash}" for case in cases)
    return Shard(
        index=int(index),
        count=int(count),
        selection=hashlib.sha256(selection.encode()).hexdigest()[:12],
        cases=len(cases),
        whole_profiles=whole_profiles(spec, {case.id for case in cases}),
    )


def _unknown_entries(options: Options, baseline: Baseline | None, spec: Spec) -> list[str]:
    unknown = set(baseline.cases if baseline else ())
    unknown -= {case.id for case in spec.starting_with(*unknown)}
    if unknown and options.spec:  # one baseline may serve the bundled spec too
        unknown -= {case.id for case in load_specs(None, ()).starting_with(*unknown)}
    return sorted(unknown)


def _baseline(options: Options) -> Baseline | None:
    if not options.baseline:
        if options.update_baseline:
            raise InputError("--update-baseline needs --baseline FILE")
        return None
    path = Path(options.baseline)
    return Baseline(format=1) if options.update_baseline and not path.exists() else Baseline.load(path)
