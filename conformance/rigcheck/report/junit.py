"""JUnit XML, with one test suite for each area."""

from collections import Counter
from itertools import groupby
from xml.etree import ElementTree

from rigcheck.report.areas import areas_of
from rigcheck.report.saved import Run
from rigcheck.report.summary import caveat
from rigcheck.report.text import as_text, printable
from rigcheck.run.result import CaseResult

_TAGS = {"fail": "failure", "error": "error", "unsupported": "skipped"}


def to_junit(report: Run) -> str:
    name = printable(f"rigcheck: {report.implementation.name}{' (partial)' if report.partial else ''}")
    root = ElementTree.Element("testsuites", _totals(report.results), name=name)
    statuses = {area.name: area.status for area in areas_of(report)}
    for area, group in groupby(sorted(report.results, key=lambda each: each.area), lambda each: each.area):
        results = list(group)
        suite = ElementTree.SubElement(root, "testsuite", _totals(results), name=printable(area))
        _add_property(suite, "status", statuses[area])
        for result in results:
            names = {"classname": printable(result.requirement), "name": printable(result.id)}
            case = ElementTree.SubElement(suite, "testcase", names, time=str(result.seconds))
            if result.inferred:
                _add_property(case, "inferred", "true")
            if tag := _TAGS.get(result.verdict):
                ElementTree.SubElement(case, tag, message=printable(result.reason)).text = as_text(result)
            elif result.intermittent or result.inferred:
                ElementTree.SubElement(case, "system-out").text = as_text(result)
    if report.partial:
        _add_partial_mark(root, caveat(report) or "")
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + ElementTree.tostring(root, encoding="unicode") + "\n"


def _add_property(parent: ElementTree.Element, name: str, value: str) -> None:
    ElementTree.SubElement(ElementTree.SubElement(parent, "properties"), "property", name=name, value=value)


def _add_partial_mark(root: ElementTree.Element, message: str) -> None:
    """An error of its own, or a viewer would show the cases that did run as a green whole."""
    suite = ElementTree.SubElement(root, "testsuite", _totals([]), name="rigcheck")
    case = ElementTree.SubElement(suite, "testcase", classname="rigcheck", name="the run is whole")
    ElementTree.SubElement(case, "error", message=message)
    for element in (root, suite):
        element.attrib |= {key: str(int(element.attrib[key]) + 1) for key in ("tests", "errors")}


def _totals(results: list[CaseResult]) -> dict[str, str]:
    counts = Counter(result.verdict for result in results)
    return {
        "tests": str(len(results)),
        "failures": str(counts["fail"]),
        "errors": str(counts["error"]),
        "skipped": str(counts["unsupported"]),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
