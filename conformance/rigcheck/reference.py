"""A Markdown page for each profile. `python -m rigcheck.reference DIR` writes the bundled ones."""

import sys
from collections.abc import Iterator
from pathlib import Path

from rigcheck import bundled
from rigcheck.reference_tables import definition_blocks, table
from rigcheck.spec.cases import Requirement
from rigcheck.spec.load import Spec, load_spec


def pages() -> dict[str, str]:
    """The text of each bundled profile's page, by file name."""
    spec = load_spec(bundled.SPEC)
    return {f"{profile}.md": page(spec, profile) for profile in spec.profiles}


def reference() -> str:
    """All of the pages as one text."""
    return "\n".join(pages().values())


def page(spec: Spec, profile: str, *, requirements: bool = True) -> str:
    return "\n\n".join(filter(None, _blocks(spec, profile, requirements))) + "\n"


def _blocks(spec: Spec, profile: str, with_requirements: bool) -> Iterator[str]:
    overview = spec.definitions(profile).overview
    yield f"# {overview.title if overview else f'The profile `{profile}`'}"
    if with_requirements:
        yield (
            f"Generated from `spec/{profile}/`. `rigcheck show ID` prints a requirement with its cases, and\n"
            f"`rigcheck definitions {profile} --json` the tables.\n"
            "[The spec format](../spec.md) explains the levels."
        )
    yield overview.about.strip() if overview else ""
    order = overview.areas if overview else []
    files = [file for file in spec.files if profile in file.profiles]
    files.sort(key=lambda file: order.index(file.path.stem) if file.path.stem in order else len(order))
    files.sort(key=lambda file: bool(file.model.requirements) or not file.definitions.overview)
    for file in files:
        stated = [
            each for each in file.requirements if with_requirements and each.id.startswith(f"{profile}.")
        ]
        defined = list(definition_blocks(file.definitions))
        if stated or defined:
            yield f"## {profile}.{file.path.stem}" if file.model.requirements else "## Definitions"
        yield from (file.about.strip(), *defined)
        yield "### Requirements" if stated and defined else ""
        yield from map(_requirement, stated)
    if with_requirements and (left_open := [each for file in files for each in file.model.unspecified]):
        yield "## Not specified"
        yield table(("Section", "Statement", "Why"), ((e.section, e.statement, e.reason) for e in left_open))


def _requirement(each: Requirement) -> str:
    source = f"[report]({each.source})" if each.source.startswith("https://") else each.source
    return f"**`{each.id}`** ({each.level}; {source})\\\n{each.text}"


if __name__ == "__main__":
    target = Path(sys.argv[1])
    written = (
        {target: reference()} if target.suffix else {target / name: text for name, text in pages().items()}
    )
    for path, text in written.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
