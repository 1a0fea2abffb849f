"""A side request is answered in the form that it demands."""

import json

import pytest

from rigcheck.provider.bland import bland_answer

SCHEMA = {
    "type": "object",
    "properties": {
        "why": {"type": "STRING"},
        "score": {"type": ["number", "null"]},
        "next": {"enum": ["user", "model"]},
        "inner": {"anyOf": [{"properties": {"stop": {"type": "boolean"}}, "required": ["stop"]}]},
        "optional": {"type": "array"},
    },
    "required": ["why", "score", "next", "inner"],
}
JSON = {"responseMimeType": "application/json"}


@pytest.mark.parametrize(
    "body",
    [
        {"response_format": {"type": "json_schema", "json_schema": {"name": "a", "schema": SCHEMA}}},
        {"text": {"format": {"type": "json_schema", "name": "a", "schema": SCHEMA}}},
        {"output_config": {"format": {"type": "json_schema", "schema": SCHEMA}}},
        {"generationConfig": {**JSON, "responseJsonSchema": SCHEMA}},
        {"generationConfig": {**JSON, "responseSchema": SCHEMA}},
    ],
)
def test_a_schema_gets_its_emptiest_instance(body):
    assert json.loads(bland_answer(body)) == {"why": "", "score": 0, "next": "user", "inner": {"stop": False}}


@pytest.mark.parametrize(
    ("body", "answer"),
    [
        ({}, "OK"),
        ({"text": {"format": {"type": "text"}}, "response_format": "json"}, "OK"),
        ({"response_format": {"type": "json_object"}}, "{}"),
        (
            {"generationConfig": {**JSON, "responseSchema": {"enum": 1, "properties": [], "required": 2}}},
            "{}",
        ),
    ],
)
def test_without_a_usable_schema(body, answer):
    assert bland_answer(body) == answer
