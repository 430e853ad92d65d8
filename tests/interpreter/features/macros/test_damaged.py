"""Damaged scripts and games get an answer or a refusal, never a fault. SAYROLL_FUZZ multiplies the number tried."""

import os
import re
from random import Random

import pytest

from sayroll.interpreter.features.added.finding import from_file
from sayroll.interpreter.features.macros import limits
from sayroll.interpreter.frontends.scripts.check import Checker
from sayroll.interpreter.game import Refusal
from tests.interpreter.features.macros.test_examples import REFERENCE
from tests.support.paths import ROOT
from tests.support.scripts import ScriptTable

TRIES = 20 * int(os.environ.get("SAYROLL_FUZZ", 1))
PIECES = [
    "",
    "\n",
    "end",
    "else",
    "$",
    "$last",
    "$$",
    "${",
    '"',
    "(",
    ")",
    ",",
    ":",
    "-",
    "0",
    "1.5",
    "²",
    "é",
    "'s",
    "#",
    "[",
]


def damaged(source, random):
    source = re.sub(r"(?m)^odds .*", "", source)
    parts = re.findall(r"\w+|\W", source)
    for _ in range(random.randint(1, 2)):
        at = random.choice([at for at, part in enumerate(parts) if part != " "])
        parts[at] = random.choice(random.choice([PIECES, parts]))
    return "".join(parts).encode()


@pytest.mark.parametrize("source", REFERENCE, ids=range(len(REFERENCE)))
def test_a_damaged_script(tmp_path, monkeypatch, source):
    monkeypatch.setattr(limits, "MAX_STEPS", 2000)
    random = Random(0)
    for _ in range(TRIES):
        table = ScriptTable(tmp_path, "broncosaurus")
        replies = table.run(damaged(source, random))
        assert all(reply["ok"] for reply in replies[:-1])
        assert all(len(reply["error"]) < 400 for reply in replies if not reply["ok"])
        assert list(Checker(table.shell).check(tmp_path / "main.dsl"))


def test_a_damaged_game(table):
    random, source = Random(0), (ROOT / "interpreter/features/added/start/game.dsl").read_text("utf-8")
    for _ in range(TRIES // 2):
        try:
            game = from_file(table.write("game.dsl", damaged(source, random)))
        except Refusal as refusal:
            assert "game.dsl" in refusal.message
        else:
            assert all(entry.text for entry in game.entries())
