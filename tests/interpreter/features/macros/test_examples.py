import re

import pytest

from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.frontends.scripts.check import Checker
from tests.support.paths import ROOT

MACROS = ROOT / "examples/macros"
FIGHT = ["Jesse is a level 3 soldier", "add 2 raptors"]
REFERENCE = re.findall(r"```dsl\n(.*?)```", (ROOT / "docs/scripts.md").read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("script", REFERENCE, ids=range(len(REFERENCE)))
def test_the_references_examples_run(table, script):
    replies = table.run(script)
    assert replies and all(reply["ok"] for reply in replies)


@pytest.mark.parametrize("game", Catalog().ids())
def test_each_game_has_macros_that_pass_the_check(table, game):
    assert [reply.text for reply in Checker(table.shell).check(MACROS / f"{game}.dsl") if not reply.ok] == []


@pytest.mark.parametrize(
    ("game", "before", "call", "result"),
    [
        ("dino-riders", [], "chase rider, got 7, 7", "escaped"),
        ("dino-riders", [], "chase rider, got 7, 1", "crashed"),
        ("dino-riders", ["set rider bond shame to 2"], "morale rider", -2),
        ("broncosaurus", [], "volley 2, got 6, 2, 6, 20, 1, 20", 1),
        ("broncosaurus", [], "bring down huge 7, got 6, 20, 1, 20", 2),
        ("broncosaurus", FIGHT, "keep firing jesse raptor 1, got 1, 1, 1", 3),
        ("broncosaurus", [*FIGHT, "set raptor 2's hp to 1"], 'keep firing Jesse "raptor 2", got 18', 1),
        ("dystopian-sky", ["ready-made crew"], "challenge Nova stealth, got 10, 9, 10, 10", "success"),
        ("dystopian-sky", ["ready-made crew"], "break in Nova, got 2, 19, 2", "failure"),
        ("kaleidoscope", ["lift off Ann Bob Cy"], "fly on, got tails, heads, tails, tails, 5", 4),
    ],
)
def test_the_example_macros(table, game, before, call, result):
    assert table.run_path(MACROS / f"{game}.dsl") == []
    for line in before:
        table.ok(line)
    assert table.ok(call)["outcome" if isinstance(result, str) else "total"] == result


def test_odds_of_an_example(table):
    table.run_path(MACROS / "dystopian-sky.dsl")
    table.ok("ready-made crew")
    win, lose = 0.55, 0.45  # Nova's +5 needs a 10
    odds = table.ok("odds challenge Nova stealth")["data"]
    assert odds["exact"] and odds["outcomes"]["success"] == pytest.approx(win**3 * (1 + 3 * lose + 6 * lose**2))


def test_odds_of_a_volley_follow_from_those_of_one_dart(table):
    table.run_path(MACROS / "broncosaurus.dsl")
    one = table.ok("odds trank dart large fort dc 15 at least 10")["data"]["probability"]
    volley = table.ok("odds volley 3 at least 3")["data"]
    assert volley["exact"] and (volley["mean"], volley["probability"]) == pytest.approx((3 * one, one**3))
