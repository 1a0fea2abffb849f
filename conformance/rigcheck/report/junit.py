"""JUnit XML, with one test suite for each area."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from rigcheck.report.areas import areas_of
from rigcheck.report.saved import Run
from rigcheck.report.summary import caveat
from rigcheck.report.text import printable, readable
from rigcheck.report.triage import Heading, account, heading_of, known_reason
from rigcheck.run.result import CaseResult

# With a baseline, the failures and errors are just what fails the run.
_TAGS = {
    Heading.NEW: ("failure", "new failure"),
    Heading.ERROR: ("error", ""),
    Heading.NEWLY_UNSUPPORTED: ("failure", "newly unsupported"),
    Heading.FAILED: ("failure", ""),
    Heading.NOW_PASSING: ("failure", "passes, but the baseline lists it"),
    Heading.KNOWN: ("skipped", "known failure"),
    Heading.UNSUPPORTED: ("skipped", ""),
}


def to_junit(report: Run) -> str:
    marks = " (quick)" * bool(report.quick) + " (partial)" * report.partial
    name = printable(f"rigcheck: {report.implementation.name}{marks}")
    root = Element("testsuites", name=name)
    areas = [area for area in areas_of(report) if area.results]
    for area in sorted(areas, key=lambda area: min(_urgency(result, report) for result in area.results)):
        suite = SubElement(root, "testsuite", name=printable(area.name))
        # The schema has no properties of a test case.
        properties = SubElement(suite, "properties")
        SubElement(properties, "property", name="status", value=area.status)
        for result in sorted(area.results, key=lambda result: _urgency(result, report)):
            if result.inferred:
                SubElement(properties, "property", name="inferred", value=printable(result.id))
            suite.append(_case(result, report))
    if own := _about_the_run(report):
        SubElement(root, "testsuite", name="rigcheck").extend(own)
    for element in (root, *root):
        element.attrib |= _totals(element)
    del root.attrib["skipped"]  # which the schema allows only on a suite
    indent(root)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + tostring(root, encoding="unicode") + "\n"


def _urgency(result: CaseResult, run: Run) -> int:
    return [*Heading, None].index(heading_of(result, run)) if run.baseline else 0


def _case(result: CaseResult, run: Run) -> Element:
    names = {"classname": printable(result.requirement), "name": printable(result.id)}
    case = Element("testcase", names, time=f"{result.seconds:.3f}")
    text = account(result, run)
    heading = heading_of(result, run)
    if heading in _TAGS and not (heading is Heading.KNOWN and result.verdict == "pass"):
        tag, kind = _TAGS[heading]
        listed = tag == "skipped" or heading is Heading.NOW_PASSING
        message = ": ".join(
            filter(None, (kind, known_reason(result, run) if listed else readable(result.reason)))
        )
        SubElement(case, tag, {"type": kind} if kind else {}, message=printable(message)).text = text
    elif result.intermittent or result.inferred:
        SubElement(case, "system-out").text = text
    return case


def _about_the_run(run: Run) -> list[Element]:
    """What fails the run and belongs to no result. Without it, a viewer would show a green whole."""
    gone = run.baseline.gone if run.baseline else []
    faults = [(name, "failure", "the baseline lists it, but it is not in the spec") for name in gone]
    if run.partial:
        faults.append(("the run is whole", "error", caveat(run) or ""))
    elif run.quick:
        faults.append(("the run is whole", "skipped", caveat(run) or ""))
    cases = []
    for name, tag, message in faults:
        cases.append(Element("testcase", classname="rigcheck", name=printable(name), time="0"))
        SubElement(cases[-1], tag, message=message)
    return cases


def _totals(element: Element) -> dict[str, str]:
    tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    seconds = sum(float(case.attrib["time"]) for case in element.iter("testcase"))
    return {key: str(len(element.findall(f".//{tag}"))) for key, tag in tags.items()} | {
        "time": f"{seconds:.3f}"
    }
