"""The cache of parsed files, and cases that are filled in only when they are read."""

import dataclasses
import os

import pytest

from rigcheck import bundled, cache
from rigcheck.errors import InputError
from rigcheck.spec import expand
from rigcheck.spec.load import load_spec
from rigcheck.template import render
from rigcheck.yamlfile import Document


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache/rigcheck/parsed"


def test_an_entry_serves_its_own_key_only(folder):
    assert [cache.remembered(key, lambda n=n: n) for n, key in enumerate([b"a", b"b", b"a"])] == [0, 1, 0]


@pytest.mark.parametrize("damage", [lambda raw: b"", lambda raw: raw[:-3], lambda raw: raw[:-1] + b"\xff"])
def test_a_damaged_entry_is_made_again(folder, damage):
    cache.remembered(b"a", lambda: "old")
    (entry,) = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cache.remembered(b"a", lambda: "new") == cache.remembered(b"a", lambda: "newer") == "new"


def test_a_folder_that_others_can_reach_or_own_is_not_read(folder, monkeypatch):
    cache.remembered(b"a", lambda: "planted")
    folder.chmod(0o777)
    assert cache.remembered(b"a", lambda: "true") == "true"
    folder.chmod(0o700)
    monkeypatch.setattr(cache.os, "geteuid", lambda: os.getuid() + 1)
    assert cache.remembered(b"a", lambda: "true") == "true"


def test_a_cache_that_cannot_be_made_is_done_without(folder, tmp_path):
    (tmp_path / "cache").write_text("a file")
    assert cache.remembered(b"a", lambda: 1) == 1


def test_a_bundled_file_reads_the_same_from_the_cache_until_it_changes(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "SPEC", tmp_path)
    file = tmp_path / "a.yaml"
    file.write_text("a: 1\nb:\n  - 1.10\n")
    for document in (Document(file), Document(file)):
        assert (str(document.data["b"][0]), document.line(("b", 0))) == ("1.10", 3)
    times = file.stat()
    file.write_text("a: 2\nb:\n  - 1.10\n")
    os.utime(file, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert Document(file).data["a"] == 2
    assert len(list(folder.iterdir())) == 2


def test_a_users_file_is_never_stored(folder, tmp_path):
    (tmp_path / "adapter.yaml").write_text("key: secret\n")
    assert Document(tmp_path / "adapter.yaml").data == {"key": "secret"}
    assert not folder.exists()


def test_only_the_bundled_cases_that_are_read_are_filled_in(monkeypatch):
    filled, contents = [], expand._contents
    monkeypatch.setattr(expand, "_contents", lambda source: filled.append(source) or contents(source))
    first, *others = load_spec(bundled.SPEC).select(["core.edit"])
    assert not any(case.slow for case in others)
    assert not filled
    assert dataclasses.replace(first, id="other").steps == first.steps
    assert filled == [first.source]


def test_a_mistake_in_a_users_step_is_found_on_loading(tmp_path):
    (tmp_path / "a.yaml").write_text(
        "format: 1\nrequirements:\n- {id: a.b.c, level: must, text: t, source: s, cases: [\n"
        "  {name: d, steps: [{cal: 1}]}]}\n"
    )
    with pytest.raises(InputError, match=r"a\.yaml:4: .*steps\[0\]\.cal"):
        load_spec(bundled.SPEC, tmp_path)


@pytest.mark.parametrize(
    "source", ["row", "row.items", "row.a.b", "true", "none", "row.no", "no", "row.keys"]
)
def test_a_dotted_name_means_what_it_does_when_compiled(source):
    def outcome(expression):
        try:
            return render(f"${{{{ {expression} }}}}", {"row": {"items": 1, "a": {"b": [2]}}})
        except Exception as error:
            return str(error).partition(": ")[2]

    assert outcome(source) == outcome(f"({source})")
