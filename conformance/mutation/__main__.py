"""Branch coverage and a mutation score, from the black-box spec alone."""

import argparse
import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import Any

from mutation.choose import Chooser
from mutation.hunt import Fate, hunt
from mutation.mutants import sample
from mutation.reach import branches, measure_all
from mutation.subject import FILES, PARTS
from rigcheck.yamlfile import Document


def is_equivalent(fate: Fate, listed: list[dict[str, str]]) -> bool:
    return fate.verdict == "pass" and any((fate.file, fate.after) == (e["in"], e["mutant"]) for e in listed)


def share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / whole:.1%})" if whole else "-"


def summarise(entries: dict[str, Any], fates: list[Fate], listed: list[dict[str, str]]) -> None:
    print(f"\n{'':20}{'branches':20}{'killed':20}{'by fail':20}{'by error':20}equivalent survivors")
    for part, files in {**PARTS, "all": FILES}.items():
        counts = [entries[file]["summary"] for file in files]
        taken = share(*(sum(each[key] for each in counts) for key in ("covered_branches", "num_branches")))
        own = [fate for fate in fates if fate.file in files]
        ends = Counter(fate.verdict for fate in own)
        kills = (share(n, len(own)) for n in (ends["fail"] + ends["error"], ends["fail"], ends["error"]))
        cells = "".join(f"{cell:20}" for cell in (part, taken, *kills))
        print(f"{cells}{sum(is_equivalent(fate, listed) for fate in own)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m mutation", description=__doc__)
    parser.add_argument("out", metavar="DIR", type=Path, help="where the coverage and the results go")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--mutants", type=int, default=200, help="the sample's size; 0 for coverage alone")
    parser.add_argument("--workers", type=int, default=3)
    parser.add_argument("--cases", metavar="PREFIX", nargs="+", default=[""], help="use only these cases")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    listed = Document(Path(__file__).with_name("equivalent.yaml")).data["equivalent"]
    mutants, places = sample(options.mutants, options.seed)
    fates = []
    with ProcessPoolExecutor(options.workers) as pool:
        print("Measuring what each case reaches.", flush=True)
        reaches = measure_all(pool, options.out / "reach.json", tuple(options.cases))
        entries = branches(reaches, options.out / "coverage.json")
        print(f"Trying {len(mutants)} mutants, of {places} places, with seed {options.seed}.", flush=True)
        for fate in pool.map(hunt, mutants, map(Chooser(reaches).cases_for, mutants)):
            fates.append(fate)
            if fate.verdict == "pass":
                kind = "Equivalent" if is_equivalent(fate, listed) else "Survived"
                print(f"{kind}, after {fate.cases_run} cases: {fate.file}:{fate.line}")
                print(f"  - {fate.before}\n  + {fate.after}", flush=True)
    (options.out / f"seed-{options.seed}.json").write_text(json.dumps(list(map(asdict, fates)), indent=1))
    summarise(entries, fates, listed)


if __name__ == "__main__":
    main()
