"""JUnit XML, with one test suite for each area."""

from collections import Counter
from itertools import groupby
from xml.etree import ElementTree

from rigcheck.report.text import as_text, printable
from rigcheck.run.result import CaseResult, RunReport

_TAGS = {"fail": "failure", "error": "error", "unsupported": "skipped"}


def to_junit(report: RunReport) -> str:
    name = printable(f"rigcheck: {report.implementation.name}{' (partial)' if report.partial else ''}")
    root = ElementTree.Element("testsuites", _totals(report.results), name=name)
    for area, group in groupby(sorted(report.results, key=lambda each: each.area), lambda each: each.area):
        results = list(group)
        suite = ElementTree.SubElement(root, "testsuite", _totals(results), name=area)
        for result in results:
            case = ElementTree.SubElement(
                suite, "testcase", classname=result.requirement, name=result.id, time=str(result.seconds)
            )
            if tag := _TAGS.get(result.verdict):
                ElementTree.SubElement(case, tag, message=printable(result.reason)).text = as_text(result)
            elif result.intermittent:
                ElementTree.SubElement(case, "system-out").text = as_text(result)
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + ElementTree.tostring(root, encoding="unicode") + "\n"


def _totals(results: list[CaseResult]) -> dict[str, str]:
    counts = Counter(result.verdict for result in results)
    return {
        "tests": str(len(results)),
        "failures": str(counts["fail"]),
        "errors": str(counts["error"]),
        "skipped": str(counts["unsupported"]),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
