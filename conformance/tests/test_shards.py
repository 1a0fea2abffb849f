import json
from xml.etree import ElementTree

import pytest

import toy
from toy import READS, WARNS, WRITES


@pytest.fixture(scope="module")
def shards(tmp_path_factory):
    """The first holds only musts, and the third only a should."""
    directory = tmp_path_factory.mktemp("shards")
    files = [directory / f"{index}.json" for index in (1, 2, 3)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(directory))
        for file in files:
            done = toy.run(directory, "--shard", f"{file.stem}/3", "--json", file)
            assert done.exit_code == 0
            assert f"only shard {file.stem} of 3" in done.output
            assert "conforms" not in done.output
    return files


def merge(tmp_path, *files):
    outputs = {kind: tmp_path / f"all.{kind}" for kind in ("json", "markdown", "html", "junit")}
    done = toy.cli(
        "report", *files, *(word for kind, path in outputs.items() for word in (f"--{kind}", path))
    )
    return done, {kind: path.read_text() for kind, path in outputs.items() if path.exists()}


def edited(file, tmp_path, **keys):
    copy = tmp_path / "edited.json"
    copy.write_text(json.dumps(json.loads(file.read_text()) | keys))
    return copy


def claims_conformance(written):
    return [
        bool(json.loads(written["json"])["whole_profiles"]),
        "**conforms**" in written["markdown"],
        "own: conforms" in written["html"],
    ]


def test_all_shards_in_any_order_make_one_whole_run(tmp_path, shards):
    done, written = merge(tmp_path, *reversed(shards))
    assert done.exit_code == 0
    assert list(toy.verdicts(tmp_path / "all.json")) == [WRITES, READS, WARNS]
    assert all(claims_conformance(written))


def test_a_missing_shard_shows_even_if_it_held_no_must(tmp_path, shards):
    done, written = merge(tmp_path, *shards[:2])
    assert done.exit_code == 1
    assert not any(claims_conformance(written))
    for text in (done.stderr, written["markdown"], written["html"], written["junit"]):
        assert "shards are missing (3)" in text
    assert ElementTree.fromstring(written["junit"]).get("errors") == "1"
    assert toy.cli("report", tmp_path / "all.json", "--html", tmp_path / "again.html").exit_code == 1


def test_a_shard_given_twice_does_not_stand_in_for_another(tmp_path, shards):
    done, written = merge(tmp_path, *shards[:2], edited(shards[1], tmp_path))
    assert (done.exit_code, written) == (2, {})
    assert "both shard 2/3" in done.stderr


@pytest.mark.parametrize(("keys", "status"), [({"partial": True}, 1), ({"results": []}, 0)])
def test_a_shard_that_stopped_early_or_was_thinned_out_shows_no_conformance(tmp_path, shards, keys, status):
    done, written = merge(tmp_path, edited(shards[0], tmp_path, **keys), *shards[1:])
    assert done.exit_code == status
    assert not any(claims_conformance(written))


def test_shards_of_another_version_or_selection_are_not_mixed_in(tmp_path, shards):
    toy.run(tmp_path, "own.files", "--shard", "1/3", "--json", other := tmp_path / "other.json")
    for stranger in (other, edited(shards[0], tmp_path, implementation={"name": "toy", "version": "2"})):
        done = toy.cli("report", stranger, *shards[1:], "--markdown", tmp_path / "out.md")
        assert done.exit_code == 1
        assert "**conforms**" not in (tmp_path / "out.md").read_text()
        assert merge(tmp_path, stranger, *shards[1:])[0].exit_code == 2


@pytest.mark.parametrize("shard", ["0/2", "3/2", "2", "a/b"])
def test_a_shard_that_cannot_exist_is_refused(tmp_path, shard):
    done = toy.run(tmp_path, "--shard", shard)
    assert (done.exit_code, "I/N" in done.stderr) == (2, True)
