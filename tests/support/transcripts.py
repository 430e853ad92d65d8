"""Tests in the product's own language.

`## GAME: title` opens a case in a fresh shell (`any` pins no game). Each `> line` is a command that has to work. JSON
under it names the fields to expect, `"ok": false` among them for a refusal. `"~dart"` expects any text that has "dart",
and `"!~dart"` any that lacks it.
"""

import json

import pytest

from tests.support.table import Table


def read(path):
    cases = []
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("## "):
            game, title = line[3:].split(": ", 1)
            steps = []
            cases.append((None if game == "any" else game, title, steps))
        elif line.startswith("> "):
            steps.append((line[2:], {"ok": True}))
        elif line.startswith("{"):
            steps[-1][1].update(json.loads(line))
        else:
            assert not line.strip() or line.startswith("#"), f"{path.name}: stray line {line!r}"
    return cases


def differences(actual, expected, place="reply"):
    match expected:
        case dict() if isinstance(actual, dict):
            for name, value in expected.items():
                if name in actual:
                    yield from differences(actual[name], value, f"{place}.{name}")
                else:
                    yield f"{place} has no {name}"
            return
        case str() if expected[:1] == "~":
            agrees = expected[1:].casefold() in str(actual).casefold()
        case str() if expected[:2] == "!~":
            agrees = expected[2:].casefold() not in str(actual).casefold()
        case float():
            agrees = actual == pytest.approx(expected, abs=1e-6)
        case _:
            agrees = actual == expected
    if not agrees:
        yield f"{place} is {actual!r}, not {expected!r}"


def play(game, steps):
    table = Table(game)
    for line, expected in steps:
        reply = table(line)
        wrong = list(differences(reply, expected))
        assert not wrong, "\n".join([f"> {line}", reply["text"], *wrong])
