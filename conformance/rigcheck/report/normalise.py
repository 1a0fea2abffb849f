"""Takes out of an agent's text whatever differs from one launch to the next."""

import re

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
_WEEKDAY = r"(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? )?"
_CLOCK = r"\d\d?:\d\d:\d\d(?:\.\d+)?(?:\s?[AP]M)?(?:Z| ?UTC| ?[+-]\d\d:?\d\d)?"
# Narrow on purpose: a limit such as "120000 ms" in a description is just what a snapshot should keep.
_RULES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?:/[\w.@+-]+){0,20}/rigcheck-\w{8}/(home|workspace|tmp)\b", r"<\1>"),
        (r"(?<![\w.@+>~/-])(?:/[\w.@+-]+)+/(node_modules|site-packages)/", r"<prefix>/\1/"),
        (r"(127\.0\.0\.1|localhost):\d+", r"\1:<port>"),
        (r"(?<![0-9a-f])c0[0-9a-f]{6}(?![0-9a-f])", "<case>"),
        (r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", "<id>"),
        (r"(?<![0-9A-Za-z])[0-9a-f]{12,}(?![0-9A-Za-z])", "<id>"),
        (r"\b([a-z]+_)(?=[A-Za-z]*\d)[0-9A-Za-z]{8,}\b", r"\1<id>"),
        (r"(?i)\b(pid|pgid|(?:chunk|session|process) id)(\\?\"?[:= ]+)[0-9a-f]+\b", r"\1\2<id>"),
        (rf"\b\d{{4}}-\d\d-\d\d(?:[T ]{_CLOCK})?(?: \([A-Z][a-z]+day\))?", "<date>"),
        (rf"\b{_WEEKDAY}(?:{_MONTH} +\d\d?,?|\d\d? {_MONTH},?) \d{{4}}\b", "<date>"),
        (r"\b\d\d?/\d\d?/\d{4}\b", "<date>"),
        (rf"\b{_CLOCK}", "<time>"),
        (r"(?i)((?:wall[ _]time|duration|elapsed|took)\w*\\?\"?[:= ]+)\d+(?:\.\d+)?", r"\1<duration>"),
        (r"\b\d+\.\d+( ?(?:ms|s|seconds))\b", r"<duration>\1"),
    )
]


def normalise(text: str) -> str:
    for pattern, replacement in _RULES:
        text = pattern.sub(replacement, text)
    return text
