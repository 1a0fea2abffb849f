"""Chooses the cases of `--quick`, by trying cases on the faults. Name profiles to choose only theirs again.

A case that shares a launch costs almost nothing, so each fault that one can catch gets one. The others
are chosen within a budget: first one for each area that has none, and then the most faults for the effort.
"""

import json
import shutil
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from faults import load_faults
from rigcheck import bundled
from rigcheck.adapter.features import needed_by
from rigcheck.run.runner import Runner
from rigcheck.run.schedule import effort
from rigcheck.spec import quick
from rigcheck.spec.load import load_spec

BUDGETS = defaultdict(lambda: 12, core=28)
"""For each profile, the effort of the cases that need a launch of their own."""
SPEC = load_spec(bundled.SPEC)
HEAD = "# Written by `nox -s quick`. Each case of `--quick`, with the faults that it was seen to catch.\n"


def first_to_catch(fault, names):
    """The id of one of these cases. A hang does not count, since a quick run should not wait one out."""
    if not names:
        return None
    with (
        TemporaryDirectory() as directory,
        closing(Runner(fault.adapter(Path(directory)), time_scale=2)) as runner,
    ):
        for name in names:
            mismatch = runner.run(SPEC.select([name])[0]).mismatch
            if mismatch and not mismatch.seen.startswith("nothing for"):
                return name
    return None


def cost(case):
    return effort(case, shared=case.shareable)


def demands(case):
    """How much it asks of an adapter, beyond verbs."""
    needs = {name for name in needed_by(case) if name.startswith(("settings.", "probe.places", "facts."))}
    return len(needs) + len(case.setup.needs) + 2 * (case.host != "headless") + 2 * bool(case.setup.wires)


def area_of(case):
    return case.requirement.id.rpartition(".")[0]


class Choice:
    def __init__(self, profile, pool):
        everything = SPEC.select([profile])
        self.cases = [
            case for case in everything if not case.slow and all(map(shutil.which, case.setup.programs))
        ]
        self.uncaught = [fault for fault in load_faults() if fault.area.startswith(f"{profile}.")]
        self.catches = defaultdict(list)
        self._touched, self._budget, self._pool = set(), BUDGETS[profile], pool

    def _try(self, faults, names):
        for fault, name in list(zip(faults, self._pool.map(first_to_catch, faults, names), strict=True)):
            if name:
                self.catches[name].append(fault.entry.name)
                self._touched.add(fault.area)
                self.uncaught.remove(fault)

    def _faults_of(self, case):
        return [fault for fault in self.uncaught if case.requirement.id in fault.breaks]

    def add_shared(self):
        shared = [case for case in self.cases if case.shareable]
        names = [[case.id for case in shared if case.requirement.id in each.breaks] for each in self.uncaught]
        self._try(list(self.uncaught), names)

    def add_lone(self):
        def rank(case):
            """An area's first case is one that many agents can try. Among equals, a must goes first."""
            worth = len(self._faults_of(case)) / cost(case)
            touched, is_must = area_of(case) in self._touched, case.requirement.level == "must"
            return touched, 0 if touched else demands(case), -worth, not is_must, demands(case)

        untried = [case for case in self.cases if not case.shareable]
        while untried := [
            case
            for case in untried
            if self._faults_of(case) and (cost(case) <= self._budget or area_of(case) not in self._touched)
        ]:
            untried.remove(case := min(untried, key=rank))
            faults = self._faults_of(case)
            self._try(faults, [[case.id]] * len(faults))
            self._budget -= cost(case) * (case.id in self.catches)


def main(profiles):
    chosen = quick.chosen()
    with ProcessPoolExecutor(3) as pool:
        for profile in profiles or SPEC.profiles:
            choice = Choice(profile, pool)
            faults = len(choice.uncaught)
            choice.add_shared()
            choice.add_lone()
            caught = faults - len(choice.uncaught)
            print(f"{profile}: {len(choice.catches)} cases catch {caught} of {faults} faults")
            chosen = {name: each for name, each in chosen.items() if not name.startswith(f"{profile}.")}
            chosen |= choice.catches
            lines = (f"  {name}: {json.dumps(chosen[name])}\n" for name in sorted(chosen))
            quick.CHOICE.write_text(f"{HEAD}format: 1\ncases:\n{''.join(lines)}")


if __name__ == "__main__":
    main(sys.argv[1:])
