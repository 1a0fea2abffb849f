"""Each wire's rules refuse what its providers refuse, and no more."""

import io
import random
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image

from rigcheck.provider.images import Picture, decode
from rigcheck.provider.page import page
from rigcheck.provider.validity import content_faults, pairing_faults
from rigcheck.provider.wire import MODULES
from rule_examples import EXAMPLES, HELLO, b64, picture

RULES = [(wire, rule.name) for wire, module in MODULES.items() for rule in module.RULES]


@pytest.fixture(scope="module")
def examples():
    return {wire: make() for wire, make in EXAMPLES.items()}


def broken(wire, body):
    request = MODULES[wire].parse(body, {})
    faults = {rule.name: list(rule.faults(request)) for rule in MODULES[wire].RULES}
    assert list(pairing_faults(request)) == faults["pairing"]
    assert list(content_faults(request)) == [
        fault for name in faults if name != "pairing" for fault in faults[name]
    ]
    return [name for name in faults if faults[name]]


@pytest.mark.parametrize(("wire", "rule"), RULES)
def test_both_sides_of_a_rule(examples, wire, rule):
    legal, illegal = examples[wire][rule]
    assert legal
    assert illegal
    assert [broken(wire, body) for body in legal] == [[]] * len(legal)
    assert [broken(wire, body) for body in illegal] == [[rule]] * len(illegal)


def test_rules_and_examples_match_one_to_one(examples):
    assert sorted(RULES) == sorted((wire, rule) for wire in examples for rule in examples[wire])


def test_every_rule_has_a_source():
    assert [rule for wire in MODULES.values() for rule in wire.RULES if "](https://" not in rule.source] == []


def test_azure_names_the_model_in_the_path():
    request = MODULES["openai-chat"].parse(
        {"messages": [HELLO]}, {}, "/openai/deployments/m/chat/completions"
    )
    assert list(content_faults(request)) == []


def test_a_malformed_field_is_a_fault_and_no_crash():
    body = {"model": "m", "max_tokens": 9, "messages": [HELLO], "thinking": "yes"}
    (fault,) = content_faults(MODULES["anthropic"].parse(body, {}))
    assert "a malformed field, met by the rule `thinking`" in fault


def test_a_vast_image_is_measured_without_being_unpacked():
    header = b"IHDR" + struct.pack(">II", 60_000, 70_000) + picture()[24:29]
    vast = picture()[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture()[33:]
    assert decode(b64(vast)) == Picture("image/png", 70_000)


def test_the_page_is_current():
    assert (Path(__file__).parents[2] / "docs/wires.md").read_text() == page(), "run `nox -s generate`"


@pytest.mark.parametrize(
    ("wire", "message"),
    [
        ("openai-chat", {"role": "tool", "content": "done"}),
        ("anthropic", {"role": "user", "content": [{"type": "tool_result", "content": "done"}]}),
    ],
)
def test_a_result_with_no_id_is_read_and_named(wire, message):
    request = MODULES[wire].parse({"messages": [HELLO, message]}, {})
    assert next(pairing_faults(request)) == "a result without its call, and with no id"


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP"])
@pytest.mark.parametrize("options", [{}, {"progressive": True, "lossless": True}, {"save_all": True}])
def test_only_a_whole_image_decodes(kind, options):
    noise = Image.frombytes("RGB", (40, 30), random.Random(1).randbytes(3600))
    noise.save(file := io.BytesIO(), kind, **({} if kind == "JPEG" and "save_all" in options else options))
    data = file.getvalue()
    assert decode(b64(data)) == decode(b64(data + b"\0\n")) == Picture(f"image/{kind.lower()}", 40)
    for damaged in (data[:12] + b"junk" * 900, data[:30] + b"junk" * 9, data[: len(data) // 2], data[:-4]):
        assert decode(b64(damaged)) is None
