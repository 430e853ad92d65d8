"""Tests in the product's own language.

`## GAME: title` opens a case in a fresh shell (`any` pins no game). Each `> line` is a command. JSON under it must be
contained in the reply; without it, the reply must be ok. A string that starts with `~` matches as a substring.
"""

import json

from tests.support.table import Table


def read(path):
    for block in ("\n" + path.read_text("utf-8")).split("\n## ")[1:]:
        heading, *lines = block.splitlines()
        game, title = heading.split(": ", 1)
        steps = []
        for line in lines:
            if line.startswith("> "):
                steps.append((line[2:], {"ok": True}))
            elif line.startswith("{"):
                steps[-1][1].update(json.loads(line))
            else:
                assert not line.strip() or line.startswith("#"), f"{path.name}: stray line {line!r}"
        yield None if game == "any" else game, title, steps


def contains(got, want):
    if isinstance(want, dict):
        return isinstance(got, dict) and all(key in got and contains(got[key], value) for key, value in want.items())
    if isinstance(want, float):
        return isinstance(got, int | float) and abs(got - want) < 1e-6
    if isinstance(want, str) and want.startswith("~"):
        return want[1:].lower() in str(got).lower()
    return got == want


def play(game, steps):
    table = Table(game)
    for line, want in steps:
        reply = table(line)
        assert contains(reply, want), f"> {line}\nwant {json.dumps(want)}\ngot  {json.dumps(reply)}"
