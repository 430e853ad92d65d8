"""Each expression in figures.jsonl has a known least, greatest (null: unbounded) and mean total."""

import json
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.features.dice.roll import Roll
from tests.support.table import Table

ROWS = [json.loads(line) for line in Path(__file__).with_name("figures.jsonl").read_text("utf-8").splitlines()]
ROLLS = 1500


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["expr"])
def test_odds_and_rolls_have_the_known_figures(row):
    table = Table()
    odds = table.ok(f"odds roll {row['expr']}")["data"]
    assert (odds["exact"], odds["min"], odds["max"]) == (True, row["min"], row["max"])
    assert odds["mean"] == pytest.approx(row["mean"], abs=1e-9)

    command = table.ok(f"roll {row['expr']}")["command"]
    assert table.ok(row["expr"])["command"] == command
    chance = Rolling(Random(7))
    totals = [Roll(command.removeprefix("roll "), chance).total for _ in range(ROLLS)]
    assert {str(total) for total in totals} <= odds["totals"].keys()
    assert abs(fmean(totals) - row["mean"]) <= 4.5 * odds["deviation"] / ROLLS**0.5
